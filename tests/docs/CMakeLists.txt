# Makes a test of each page's code and commands. A ```sh block runs in a folder with the samples' art; a ```cpp block
# is statements that run there afterwards, or a whole program, which is only compiled.

# Sets `blocks` to the page's blocks of one language, each between `before` and `after`.
function(celdye_doc_blocks page language before after)
  file(READ "${page}" text)
  set(blocks "")
  while(text MATCHES "\n```${language}\n(.*)")
    string(FIND "${CMAKE_MATCH_1}" "\n```" end)
    string(SUBSTRING "${CMAKE_MATCH_1}" 0 ${end} block)
    string(SUBSTRING "${CMAKE_MATCH_1}" ${end} -1 text)
    string(APPEND blocks "${before}${block}${after}")
  endwhile()
  set(blocks "${blocks}" PARENT_SCOPE)
endfunction()

file(GLOB pages CONFIGURE_DEPENDS "${celdye_SOURCE_DIR}/docs/*.md")
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${pages} "${celdye_SOURCE_DIR}/README.md")

set(tests "")
foreach(page IN LISTS pages)
  get_filename_component(name "${page}" NAME)
  celdye_doc_blocks("${page}" sh "reader.type(R\"sh(" ")sh\");\n")
  set(steps "${blocks}")
  celdye_doc_blocks("${page}" cpp "reader.paste([](DOCS_SCOPE) {\n" "\n});\n")
  string(APPEND steps "${blocks}")
  if(NOT steps STREQUAL "" AND (CELDYE_FLASH OR NOT name STREQUAL flash.md))
    string(APPEND tests "TEST_CASE(\"the examples in ${name} work\") {\nceldye::test::DocsReader reader;\n${steps}}\n")
  endif()
endforeach()
configure_file(examples.cpp.in examples.cpp @ONLY)
celdye_doc_blocks("${celdye_SOURCE_DIR}/README.md" cpp "" "\n")
file(CONFIGURE OUTPUT readme.cpp CONTENT "@blocks@" @ONLY)

add_library(docs_examples OBJECT "${CMAKE_CURRENT_BINARY_DIR}/examples.cpp")
add_executable(readme_example "${CMAKE_CURRENT_BINARY_DIR}/readme.cpp")
foreach(target docs_examples readme_example)
  target_include_directories(${target} PRIVATE "${celdye_SOURCE_DIR}")
  target_link_libraries(${target} PRIVATE celdye::sfml celdye::importer)
  # Examples leave results unused, so they are neither built strictly nor linted.
  set_target_properties(${target} PROPERTIES EXPORT_COMPILE_COMMANDS OFF)
  target_compile_options(${target} PRIVATE $<$<NOT:$<CXX_COMPILER_ID:MSVC>>:-O0>)
endforeach()
target_link_libraries(docs_examples PRIVATE celdye_test_support)
if(TARGET SFML::Graphics)
  set_target_properties(readme_example PROPERTIES EXCLUDE_FROM_ALL ON)  # It reads events as SFML 2 does.
endif()

celdye_add_tests(docs FOLDERS . LINK docs_examples celdye::sfml celdye::importer)
target_compile_definitions(docs_tests PRIVATE CELDYE_COMMAND_DIR="$<TARGET_FILE_DIR:celdye_command>")
add_dependencies(docs_tests celdye_command)
