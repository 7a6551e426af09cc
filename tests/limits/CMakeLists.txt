# These cap the command's address space, which only Linux enforces and no sanitizer can start under. They also cap its
# time, at what is promised of an optimised build.
if(NOT CMAKE_SYSTEM_NAME STREQUAL Linux OR CMAKE_CXX_FLAGS MATCHES "-fsanitize" OR NOT CMAKE_BUILD_TYPE MATCHES "Rel")
  return()
endif()

celdye_add_tests(limits FOLDERS . LINK celdye_fuzz_targets celdye_dep_fmt)
target_sources(limits_tests PRIVATE ../cli/run.cpp)
target_compile_definitions(limits_tests PRIVATE CELDYE_COMMAND="$<TARGET_FILE:celdye_command>")
add_dependencies(limits_tests celdye_command)
