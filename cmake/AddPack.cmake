include_guard(GLOBAL)
cmake_policy(VERSION 3.22)

# The command on the PATH if it is of this celdye's version, which saves a game from compiling the importer.
function(celdye_find_twin_command result)
  set(${result} "" PARENT_SCOPE)
  get_target_property(installed celdye::celdye IMPORTED)
  find_program(celdye_twin celdye NO_CACHE)
  if(installed OR celdye_IS_TOP_LEVEL OR NOT celdye_twin)
    return()
  endif()
  get_target_property(version celdye::runtime VERSION)
  execute_process(COMMAND "${celdye_twin}" --version OUTPUT_VARIABLE answer OUTPUT_STRIP_TRAILING_WHITESPACE ERROR_QUIET)
  if(answer STREQUAL "celdye ${version}")
    set(${result} "${celdye_twin}" PARENT_SCOPE)
  endif()
endfunction()

# The command to bake with. docs/cmake.md gives the order.
function(celdye_find_command result)
  if(NOT CELDYE_COMMAND AND TARGET celdye::celdye AND NOT CMAKE_CROSSCOMPILING)
    celdye_find_twin_command(command)
    if(NOT command)
      set(command "$<TARGET_FILE:celdye::celdye>")
    endif()
    set(${result} "${command}" PARENT_SCOPE)
    return()
  endif()
  find_program(CELDYE_COMMAND celdye DOC "A celdye command that runs on the build machine" NO_CMAKE_FIND_ROOT_PATH)
  if(NOT CELDYE_COMMAND)
    message(FATAL_ERROR "celdye_add_pack needs the celdye command, and this build makes none that can run here. "
                        "Put one on the PATH, or pass -DCELDYE_COMMAND=/path/to/celdye.")
  endif()
  set(${result} "${CELDYE_COMMAND}" PARENT_SCOPE)
endfunction()

# The folder that a program is built into. $<TARGET_FILE_DIR> would say, but cannot name a command's output.
function(celdye_program_folder result target)
  get_target_property(folder ${target} RUNTIME_OUTPUT_DIRECTORY)
  get_target_property(binary_dir ${target} BINARY_DIR)
  get_property(several_configurations GLOBAL PROPERTY GENERATOR_IS_MULTI_CONFIG)
  if(NOT folder)
    set(folder "${binary_dir}")
  endif()
  if(NOT folder MATCHES "\\$<")
    cmake_path(ABSOLUTE_PATH folder BASE_DIRECTORY "${binary_dir}")
    if(several_configurations)
      string(APPEND folder "/$<CONFIG>")
    endif()
  endif()
  set(${result} "${folder}" PARENT_SCOPE)
endfunction()

# slime.aseprite gives slime.celdye, and hero/wardrobe.json gives hero.celdye.
function(celdye_pack_name result source)
  cmake_path(GET source STEM LAST_ONLY name)
  if(name STREQUAL "wardrobe")
    cmake_path(GET source PARENT_PATH folder)
    cmake_path(GET folder FILENAME name)
  endif()
  set(${result} "${name}.celdye" PARENT_SCOPE)
endfunction()

# Each pack has a target of its own, so that several programs can share it. Further arguments are flags of `import`.
function(celdye_bake result source pack)
  string(SHA1 hash "${pack}")
  string(SUBSTRING ${hash} 0 8 hash)
  set(baker celdye_pack_${hash})
  set(${result} ${baker} PARENT_SCOPE)
  if(TARGET ${baker})
    get_target_property(other ${baker} CELDYE_SOURCE)
    if(NOT other STREQUAL source)
      message(FATAL_ERROR "${other} and ${source} would both be baked to ${pack}. Give one another DESTINATION.")
    endif()
    get_target_property(other ${baker} CELDYE_FLAGS)
    if(NOT other STREQUAL "${ARGN}")
      message(FATAL_ERROR "${pack} would be baked twice, keeping different things. Give one another DESTINATION.")
    endif()
    return()
  endif()

  celdye_find_command(command)
  cmake_path(GET pack FILENAME name)
  set(depfile "${CMAKE_CURRENT_BINARY_DIR}/CMakeFiles/${baker}-$<CONFIG>.d")
  add_custom_command(
    OUTPUT "${pack}"
    COMMAND "${command}" import "${source}" -o "${pack}" --depfile "${depfile}" ${ARGN}
    DEPENDS "${source}" "${command}"
    DEPFILE "${depfile}"
    COMMENT "Baking ${name}"
    VERBATIM)
  add_custom_target(${baker} DEPENDS "${pack}")
  set_target_properties(${baker} PROPERTIES CELDYE_SOURCE "${source}" CELDYE_FLAGS "${ARGN}" FOLDER Packs)
endfunction()

# celdye_add_pack(TARGET SOURCES FILE... [DESTINATION FOLDER]
#                 [ITEMS NAME...] [SWATCHES NAME...] [BODIES NAME...] [CLIPS NAME...] [LICENSES NAME...])
#
# Bakes each source to a pack when TARGET is built, and again when a file that it reads changes. The packs go beside
# the program, or into DESTINATION, which is relative to that. The target's CELDYE_PACKS property lists them.
# The other lists keep only some of the art, as the flags of `celdye import` do.
function(celdye_add_pack target)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" DESTINATION "SOURCES;ITEMS;SWATCHES;BODIES;CLIPS;LICENSES")
  if(NOT TARGET ${target} OR NOT arg_SOURCES OR arg_UNPARSED_ARGUMENTS)
    message(FATAL_ERROR "Call celdye_add_pack(TARGET SOURCES FILE... [DESTINATION FOLDER]) after making TARGET.")
  endif()
  list(TRANSFORM arg_ITEMS PREPEND "--keep-item=")
  list(TRANSFORM arg_SWATCHES PREPEND "--keep-swatch=")
  list(TRANSFORM arg_BODIES PREPEND "--keep-body=")
  list(TRANSFORM arg_CLIPS PREPEND "--keep-clip=")
  list(TRANSFORM arg_LICENSES PREPEND "--license=")
  celdye_program_folder(folder ${target})
  foreach(source IN LISTS arg_SOURCES)
    cmake_path(ABSOLUTE_PATH source NORMALIZE)
    celdye_pack_name(name "${source}")
    cmake_path(APPEND folder ${arg_DESTINATION} "${name}" OUTPUT_VARIABLE pack)
    celdye_bake(baker "${source}" "${pack}" ${arg_ITEMS} ${arg_SWATCHES} ${arg_BODIES} ${arg_CLIPS} ${arg_LICENSES})
    add_dependencies(${target} ${baker})
    set_property(TARGET ${target} APPEND PROPERTY CELDYE_PACKS "${pack}")
  endforeach()
endfunction()
