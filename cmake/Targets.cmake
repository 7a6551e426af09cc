# What every target of ours shares. None of it reaches a user's targets but the demand for C++20.
function(celdye_configure target)
  target_compile_features(${target} PUBLIC cxx_std_20)
  target_include_directories(${target} PRIVATE "${celdye_SOURCE_DIR}")
  set_target_properties(${target} PROPERTIES CXX_EXTENSIONS OFF UNITY_BUILD_MODE GROUP)
  if(NOT celdye_IS_TOP_LEVEL AND NOT DEFINED CMAKE_UNITY_BUILD)
    set_target_properties(${target} PROPERTIES UNITY_BUILD ON)  # A game's first build is several times quicker.
  endif()
  if(WIN32)
    target_compile_definitions(${target} PRIVATE NOMINMAX _CRT_SECURE_NO_WARNINGS)
  endif()
  if(MINGW)
    target_compile_options(${target} PRIVATE -Wa,-mbig-obj)
  endif()
  if(CELDYE_COLLIDING_HASH)
    target_compile_definitions(${target} PRIVATE CELDYE_COLLIDING_HASH)
  endif()
  if(MSVC)
    target_compile_options(${target} PRIVATE /utf-8 /bigobj /permissive- /Zc:preprocessor)
  else()
    # Fused multiply-adds would change the last bit of a blend from one machine to the next.
    target_compile_options(${target} PRIVATE -ffp-contract=off)
    if(CELDYE_STRICT)
      target_compile_options(${target} PRIVATE -Wall -Wextra -Wpedantic -Wconversion -Wno-sign-conversion -Wshadow -Werror)
      if(CMAKE_CXX_COMPILER_ID STREQUAL GNU AND CMAKE_CXX_COMPILER_VERSION MATCHES "^12")
        # It sees an overlap in any `"literal" + std::string` (GCC bug 105329).
        target_compile_options(${target} PRIVATE -Wno-restrict)
      endif()
      if(CMAKE_CXX_COMPILER_ID STREQUAL GNU AND CMAKE_CXX_FLAGS_RELEASE MATCHES "-O1")
        # At that level it cannot follow which elements of an InlineVector are in use.
        target_compile_options(${target} PRIVATE -Wno-maybe-uninitialized)
      endif()
    endif()
  endif()
endfunction()

# Makes celdye::NAME, with the public headers in ./include.
function(celdye_add_library name)
  add_library(celdye_${name})
  add_library(celdye::${name} ALIAS celdye_${name})
  celdye_configure(celdye_${name})
  target_include_directories(celdye_${name} PUBLIC "$<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include>")
  set_target_properties(celdye_${name} PROPERTIES
    EXPORT_NAME ${name}
    VERSION ${celdye_VERSION}
    SOVERSION ${celdye_VERSION_MAJOR}
    POSITION_INDEPENDENT_CODE ON
    WINDOWS_EXPORT_ALL_SYMBOLS ON)
endfunction()

# Adds the sources that lie directly in each folder. A unity build compiles each folder as one file.
function(celdye_add_folders target)
  foreach(folder IN LISTS ARGN)
    file(GLOB sources CONFIGURE_DEPENDS "${CMAKE_CURRENT_SOURCE_DIR}/${folder}/*.cpp")
    string(MAKE_C_IDENTIFIER "${folder}" group)
    if(CELDYE_WHOLE_UNITS)
      set(group ${target})
    endif()
    target_sources(${target} PRIVATE ${sources})
    set_source_files_properties(${sources} TARGET_DIRECTORY ${target} PROPERTIES UNITY_GROUP ${group})
  endforeach()
endfunction()

# Gives a target the header TARGET_shaders.hpp, in which each of these files from shaders/ is a string: `sceneVert`.
function(celdye_embed_shaders target)
  set(header "#pragma once\n\n#include <string_view>\n")
  foreach(shader IN LISTS ARGN)
    file(READ "${celdye_SOURCE_DIR}/shaders/${shader}" text)
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS "${celdye_SOURCE_DIR}/shaders/${shader}")
    while(shader MATCHES "[._](.)")
      string(TOUPPER "${CMAKE_MATCH_1}" initial)
      string(REPLACE "${CMAKE_MATCH_0}" "${initial}" shader "${shader}")
    endwhile()
    string(APPEND header "\nnamespace celdye::detail {\ninline constexpr std::string_view ${shader} = R\"glsl(${text})glsl\";\n}\n")
  endforeach()
  file(CONFIGURE OUTPUT "generated/${target}_shaders.hpp" CONTENT "@header@" @ONLY)
  target_include_directories(${target} PRIVATE "${CMAKE_CURRENT_BINARY_DIR}/generated")
endfunction()
