# CPack's archives hold the command, the headers and the package.
include("${CMAKE_CURRENT_LIST_DIR}/support.cmake")

run("${CMAKE_CPACK_COMMAND}" --config "${BUILD}/CPackConfig.cmake" -C "${CONFIG}" -B "${work}")

function(expect_whole_package)
  run(${ARGN})
  foreach(file bin/celdye include/celdye/pack.hpp celdyeConfig.cmake)
    expect_output(${file})
  endforeach()
endfunction()

file(GLOB tarball "${work}/celdye-*.tar.gz")
expect_whole_package("${CMAKE_COMMAND}" -E tar tf "${tarball}")
find_program(shlibdeps dpkg-shlibdeps)
if(shlibdeps)
  file(GLOB deb "${work}/celdye_*.deb")
  expect_whole_package(dpkg-deb --contents "${deb}")
endif()

file(REMOVE_RECURSE "${work}")
