# What the install tests share. Each works in a new folder outside the checkout, and leaves it behind if it fails.
cmake_minimum_required(VERSION 3.22)

foreach(temporary "$ENV{TMPDIR}" "$ENV{TEMP}" /tmp)
  if(IS_DIRECTORY "${temporary}")
    string(RANDOM name)
    set(work "${temporary}/celdye install ${name}")
    break()
  endif()
endforeach()
file(COPY "${SOURCE}/samples/starter" DESTINATION "${work}")

set(no_importer_libraries --no-warn-unused-cli)
foreach(package fmt GIF pugixml PkgConfig nlohmann_json CLI11)
  list(APPEND no_importer_libraries -DCMAKE_DISABLE_FIND_PACKAGE_${package}=ON)
endforeach()

# Fails the test if the command fails, and sets `output`.
function(run)
  cmake_parse_arguments(PARSE_ARGV 0 arg "" "" "")
  execute_process(COMMAND ${arg_UNPARSED_ARGUMENTS} WORKING_DIRECTORY "${work}"
                  RESULT_VARIABLE status OUTPUT_VARIABLE output ERROR_VARIABLE output)
  if(NOT status EQUAL 0)
    message(FATAL_ERROR "${ARGN}\nfailed (${status}) in ${work}:\n${output}")
  endif()
  set(output "${output}" PARENT_SCOPE)
endfunction()

function(expect_output pattern)
  if(NOT output MATCHES "${pattern}")
    message(FATAL_ERROR "Expected \"${pattern}\" in:\n${output}")
  endif()
endfunction()

function(expect_no_output pattern)
  if(output MATCHES "${pattern}")
    message(FATAL_ERROR "Did not expect \"${pattern}\" in:\n${output}")
  endif()
endfunction()

# With no build type nothing is optimised, and with a unity build little is compiled twice.
function(configure project)
  run("${CMAKE_COMMAND}" -S "${project}" -B "${project}-build" -G "${GENERATOR}" "-DCMAKE_CXX_COMPILER=${COMPILER}"
      "-DCMAKE_CXX_FLAGS=${FLAGS}" "-DCMAKE_PREFIX_PATH=${work}/prefix;${PREFIXES}" -DCMAKE_UNITY_BUILD=ON
      -DCELDYE_WHOLE_UNITS=ON "-DCMAKE_RUNTIME_OUTPUT_DIRECTORY=$<1:${work}/bin>" ${ARGN})
  set(output "${output}" PARENT_SCOPE)
endfunction()

macro(build project)
  run("${CMAKE_COMMAND}" --build "${project}-build" --parallel 2)
endmacro()

function(play_starter)
  if(XVFB_RUN)
    set(display "${XVFB_RUN}" -a)
  endif()
  run(${display} "${work}/bin/starter" --once)
endfunction()
