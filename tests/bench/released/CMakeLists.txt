# A project of its own, which ./dev bench builds against the released commit in RELEASED_DIR.
cmake_minimum_required(VERSION 3.22)
project(released_crowd CXX)

add_subdirectory("${RELEASED_DIR}" celdye EXCLUDE_FROM_ALL)
find_package(OpenGL REQUIRED)
get_filename_component(root ../../.. ABSOLUTE)
add_executable(released_crowd main.cpp)
target_include_directories(released_crowd PRIVATE "${root}")
target_compile_definitions(released_crowd PRIVATE CELDYE_SOURCE_DIR="${RELEASED_DIR}")
target_link_libraries(released_crowd PRIVATE celdye::sfml celdye::importer OpenGL::GL)
