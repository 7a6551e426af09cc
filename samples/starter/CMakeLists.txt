cmake_minimum_required(VERSION 3.22)
project(starter LANGUAGES CXX)

set(CELDYE_GIT_URL "" CACHE STRING "Where to fetch celdye from. Leave it empty to use an installed celdye")
set(CELDYE_GIT_TAG HEAD CACHE STRING "The tag or commit of celdye to fetch")

if(CELDYE_GIT_URL)
  include(FetchContent)
  FetchContent_Declare(celdye GIT_REPOSITORY "${CELDYE_GIT_URL}" GIT_TAG "${CELDYE_GIT_TAG}")
  FetchContent_MakeAvailable(celdye)
elseif(NOT TARGET celdye::sfml)
  find_package(celdye 1.0 REQUIRED COMPONENTS sfml)
endif()

add_executable(starter main.cpp)
target_link_libraries(starter PRIVATE celdye::sfml)
celdye_add_pack(starter SOURCES slime/wardrobe.json)
