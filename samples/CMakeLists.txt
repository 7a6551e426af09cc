if(NOT CELDYE_IMPORTER)
  return()
endif()

# Makes the program sample_NAME from the folder NAME, and a test that runs it for a few frames. It draws with SFML
# unless other libraries follow.
function(celdye_add_sample name)
  if(NOT ARGN)
    set(ARGN celdye::sfml)
  endif()
  add_executable(sample_${name})
  celdye_configure(sample_${name})
  celdye_add_folders(sample_${name} ${name})
  target_compile_definitions(sample_${name} PRIVATE SAMPLES_DIR="${CMAKE_CURRENT_SOURCE_DIR}")
  target_link_libraries(sample_${name} PRIVATE ${ARGN} celdye::importer)
  add_test(NAME "the ${name} sample runs" COMMAND sample_${name} --frames 5)
  set_tests_properties("the ${name} sample runs" PROPERTIES LABELS display)
endfunction()

find_package(SDL2 2.0.18 QUIET)
find_package(OpenGL QUIET)
if(TARGET SDL2::SDL2 AND TARGET OpenGL::GL AND NOT CMAKE_CROSSCOMPILING)
  celdye_add_sample(sdl celdye::gl $<TARGET_NAME_IF_EXISTS:SDL2::SDL2main> SDL2::SDL2 OpenGL::GL)
endif()
if(NOT CELDYE_SFML)
  return()
endif()

celdye_add_sample(arena)
celdye_add_sample(creator)
celdye_add_sample(crowd)
celdye_add_sample(cutout)
celdye_add_sample(mixing)
celdye_add_sample(reload)
celdye_add_sample(village)
if(NOT CMAKE_CROSSCOMPILING)
  add_subdirectory(c)
endif()

add_test(NAME "with no display the crowd sample writes a GIF" COMMAND sample_crowd)
set_tests_properties("with no display the crowd sample writes a GIF" PROPERTIES
  ENVIRONMENT_MODIFICATION DISPLAY=unset:
  PASS_REGULAR_EXPRESSION "no display.*Wrote the scene to .*demo.gif")

add_executable(sample_portraits)
celdye_configure(sample_portraits)
celdye_add_folders(sample_portraits portraits)
target_link_libraries(sample_portraits PRIVATE celdye::importer)
add_test(NAME "the portraits sample draws every look"
  COMMAND sample_portraits "${CMAKE_CURRENT_SOURCE_DIR}/hero/wardrobe.json" portraits)
set_tests_properties("the portraits sample draws every look" PROPERTIES PASS_REGULAR_EXPRESSION "ranger.png")
