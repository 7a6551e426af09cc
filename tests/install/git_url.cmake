# The starter game fetches celdye from a git URL, with none of the importer's libraries and a prebuilt command.
include("${CMAKE_CURRENT_LIST_DIR}/support.cmake")

# A repository of the files as they are now, committed or not.
foreach(part CMakeLists.txt cmake importer runtime shaders tools)
  file(COPY "${SOURCE}/${part}" DESTINATION "${work}/celdye")
endforeach()
run("${GIT}" -C celdye init)
run("${GIT}" -C celdye add .)
run("${GIT}" -C celdye -c user.name=test -c user.email= -c commit.gpgsign=false commit -m test)

configure(starter "-DCELDYE_GIT_URL=file://${work}/celdye" "-DCELDYE_COMMAND=${CELDYE}" ${no_importer_libraries})
expect_output("leaving out celdye::importer")
build(starter)
play_starter()

file(REMOVE_RECURSE "${work}")
