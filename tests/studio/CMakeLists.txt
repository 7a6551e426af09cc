celdye_add_tests(studio FOLDERS . LINK celdye_studio_model)

if(UNIX AND NOT APPLE)
  set(name "with no display the studio says so")
  add_test(NAME ${name} COMMAND sh -c "\"$0\" view; echo \"status $?\"" $<TARGET_FILE:celdye_command>)
  set_tests_properties(${name} PROPERTIES
    LABELS studio
    ENVIRONMENT_MODIFICATION DISPLAY=unset:
    PASS_REGULAR_EXPRESSION "no display.*status 1\n")

  set(name "an artist edits, undoes, saves and reloads in the real window")
  add_test(NAME ${name}
    COMMAND "${CMAKE_CURRENT_SOURCE_DIR}/drive_window.sh" $<TARGET_FILE:celdye_command> "${celdye_SOURCE_DIR}/samples/hero")
  set_tests_properties(${name} PROPERTIES LABELS display RUN_SERIAL ON TIMEOUT 600)
endif()
