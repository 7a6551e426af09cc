set(BUILD_SHARED_LIBS OFF)
set(CMAKE_CXX_STANDARD 20)  # It prints a string_view only if it was compiled knowing of them.
celdye_fetch(https://github.com/catchorg/Catch2/archive/refs/tags/v3.15.3.tar.gz
  SHA256 b0299ae552918220a7a6e21e7de5b714777f4e8c883fb70c4bb23fe01df8c6e3
  OWN_BUILD)
set(Catch2_DIR "${source}/extras" CACHE PATH "Where Catch.cmake is" FORCE)

add_library(${library} INTERFACE)
target_link_libraries(${library} INTERFACE Catch2::Catch2)
target_include_directories(${library} SYSTEM INTERFACE "${source}/src")
