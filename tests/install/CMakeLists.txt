find_package(Git QUIET)  # Only one test needs it, so its absence must not stop a build.
find_program(CELDYE_XVFB_RUN xvfb-run)
mark_as_advanced(CELDYE_XVFB_RUN)

foreach(way installed git_url parent_project archives)
  add_test(NAME "install: ${way}" COMMAND "${CMAKE_COMMAND}"
    "-DSOURCE=${celdye_SOURCE_DIR}"
    "-DBUILD=${celdye_BINARY_DIR}"
    "-DCONFIG=$<CONFIG>"
    "-DGENERATOR=${CMAKE_GENERATOR}"
    "-DCOMPILER=${CMAKE_CXX_COMPILER}"
    "-DFLAGS=${CMAKE_CXX_FLAGS}"
    "-DPREFIXES=${CMAKE_PREFIX_PATH}"
    "-DCELDYE=$<TARGET_FILE:celdye_command>"
    "-DGIT=${GIT_EXECUTABLE}"
    "-DXVFB_RUN=${CELDYE_XVFB_RUN}"
    -P "${CMAKE_CURRENT_SOURCE_DIR}/${way}.cmake")
  set_tests_properties("install: ${way}" PROPERTIES LABELS install)
endforeach()
