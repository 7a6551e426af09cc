# The starter game builds under a project that adds celdye as a subdirectory and brings its own SFML targets.
include("${CMAKE_CURRENT_LIST_DIR}/support.cmake")

file(COPY "${CMAKE_CURRENT_LIST_DIR}/parent" DESTINATION "${work}")
cmake_path(GET CELDYE PARENT_PATH prebuilt)
configure(parent "-DCELDYE_FOLDER=${SOURCE}" "-DCMAKE_PROGRAM_PATH=${prebuilt}")
build(parent)
expect_no_output("celdye_importer")
play_starter()

file(REMOVE_RECURSE "${work}")
