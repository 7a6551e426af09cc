# celdye makes a game C++20, and from 3.28 on CMake scans such sources for modules. Debian's Clang comes without the
# scanner, so that a game which uses no module would stop building.
if(CMAKE_CXX_COMPILER_CLANG_SCAN_DEPS MATCHES "NOTFOUND$" AND NOT DEFINED CMAKE_CXX_SCAN_FOR_MODULES)
  set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
  if(PROJECT_NAME STREQUAL "celdye" AND NOT PROJECT_IS_TOP_LEVEL)
    set(CMAKE_CXX_SCAN_FOR_MODULES OFF PARENT_SCOPE)
  endif()
endif()
