celdye_require("the tests (CELDYE_TESTS)" catch2)
list(APPEND CMAKE_MODULE_PATH "${Catch2_DIR}")
include(Catch)

add_library(celdye_test_support STATIC)
celdye_configure(celdye_test_support)
celdye_add_folders(celdye_test_support support)
# GCC takes our operator delete for a mismatch wherever it can inline it.
set_source_files_properties(support/allocations.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
target_compile_definitions(celdye_test_support PUBLIC CELDYE_SOURCE_DIR="${celdye_SOURCE_DIR}")
target_link_libraries(celdye_test_support PUBLIC celdye::runtime celdye_dep_catch2)

add_library(celdye_test_main OBJECT main.cpp)
celdye_configure(celdye_test_main)
target_link_libraries(celdye_test_main PUBLIC celdye_test_support)

# Makes the program NAME_tests from FOLDERS, and a CTest test labelled NAME from each of its test cases.
function(celdye_add_tests name)
  cmake_parse_arguments(arg "" "" "FOLDERS;LINK" ${ARGN})
  add_executable(${name}_tests)
  celdye_configure(${name}_tests)
  celdye_add_folders(${name}_tests ${arg_FOLDERS})
  target_link_libraries(${name}_tests PRIVATE celdye_test_main ${arg_LINK})
  if(NOT MSVC)
    # Optimising the tests themselves costs minutes to build and saves nothing.
    target_compile_options(${name}_tests PRIVATE -O0)
  endif()
  catch_discover_tests(${name}_tests PROPERTIES LABELS ${name})
endfunction()

celdye_add_tests(runtime FOLDERS runtime LINK celdye::c)

if(CMAKE_SYSTEM_NAME STREQUAL Linux AND NOT CMAKE_CROSSCOMPILING)
  celdye_add_tests(gl FOLDERS gl LINK celdye::gl celdye::c)
endif()

if(CELDYE_SFML)
  celdye_add_tests(display FOLDERS sfml LINK celdye::sfml)
  # Mesa can pass for a driver that has no instancing.
  add_test(NAME "a driver with no instancing draws the same" COMMAND display_tests)
  set_tests_properties("a driver with no instancing draws the same" PROPERTIES LABELS display
    ENVIRONMENT "MESA_GL_VERSION_OVERRIDE=2.1;MESA_EXTENSION_OVERRIDE=-GL_ARB_instanced_arrays")
endif()

if(CELDYE_IMPORTER)
  celdye_add_tests(importer LINK celdye::importer celdye_dep_fmt celdye_dep_deflate FOLDERS
    importer/base
    importer/read importer/read/aseprite_json importer/read/sheets importer/read/parts
    importer/build
    importer/write
    importer/palette
    importer/edit)

  if(CELDYE_FLASH)
    celdye_add_tests(flash FOLDERS importer/read/swf LINK celdye::importer celdye_dep_lzma)
  endif()

  celdye_add_tests(cli FOLDERS cli LINK celdye::importer celdye_dep_fmt)
  target_compile_definitions(cli_tests PRIVATE CELDYE_COMMAND="$<TARGET_FILE:celdye_command>")
  add_dependencies(cli_tests celdye_command)

  add_subdirectory(fuzz)
  add_subdirectory(limits)
  if(CELDYE_BENCHMARKS)
    add_subdirectory(bench)
  endif()
  if(CELDYE_STUDIO)
    add_subdirectory(studio)
  endif()
  if(CELDYE_SFML)
    add_subdirectory(docs)
    celdye_add_tests(release FOLDERS release LINK celdye::sfml celdye::importer)
  endif()
  if(CELDYE_SFML AND CELDYE_INSTALL)
    add_subdirectory(install)
  endif()
endif()

# Sources that this configuration does not build, listed so that clang-tidy finds them.
if(CELDYE_IMPORTER AND CELDYE_SFML)
  set(CELDYE_WHOLE_UNITS OFF)  # Several have a main.
  add_library(only_linted OBJECT EXCLUDE_FROM_ALL)
  celdye_configure(only_linted)
  celdye_add_folders(only_linted ../samples/starter ../importer/read/swf/left_out fuzz/fuzzer bench/released)
  target_link_libraries(only_linted PRIVATE celdye_test_support celdye::sfml celdye_fuzz_targets)
endif()
