# The starter game and a tool build against the installed package, also after it has been moved.
include("${CMAKE_CURRENT_LIST_DIR}/support.cmake")

run("${CMAKE_COMMAND}" --install "${BUILD}" --config "${CONFIG}" --prefix first-prefix)
file(RENAME "${work}/first-prefix" "${work}/prefix")

configure(starter ${no_importer_libraries})
build(starter)
expect_output("Baking slime.celdye")
play_starter()

build(starter)
expect_no_output("Baking")
file(TOUCH "${work}/starter/slime/slime.aseprite")
build(starter)
expect_output("Baking slime.celdye")

file(WRITE "${work}/starter/slime/wardrobe.json" [[{"sources": [{"files": "*.aseprite"}]}]])
build(starter)
build(starter)
expect_no_output("Baking")
file(COPY_FILE "${work}/starter/slime/slime.aseprite" "${work}/starter/slime/added.aseprite")
build(starter)
expect_output("Baking slime.celdye")

file(COPY "${CMAKE_CURRENT_LIST_DIR}/tool" DESTINATION "${work}")
configure(tool)
build(tool)
run("${work}/bin/tool" starter/slime/slime.aseprite bin/art/slime.celdye)

file(REMOVE_RECURSE "${work}")
