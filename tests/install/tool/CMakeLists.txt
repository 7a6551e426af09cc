cmake_minimum_required(VERSION 3.22)
project(tool LANGUAGES CXX)

find_package(celdye 1.0 REQUIRED)
add_executable(tool main.cpp)
target_link_libraries(tool PRIVATE celdye::importer)
celdye_add_pack(tool SOURCES ../starter/slime/slime.aseprite DESTINATION art)
