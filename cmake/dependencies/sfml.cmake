# The name is that of SFML's own template, so a game's declaration of it wins over this one.
if(celdye_IS_TOP_LEVEL)
  set(SFML_BUILD_AUDIO OFF CACHE BOOL "Build SFML's Audio module")
  set(SFML_BUILD_NETWORK OFF CACHE BOOL "Build SFML's Network module")
endif()
celdye_fetch(https://github.com/SFML/SFML/archive/refs/tags/3.0.2.tar.gz
  SHA256 0034e05f95509e5d3fb81b1625713e06da7b068f210288ce3fd67106f8f46995
  LICENSES license.md
  AS SFML
  OWN_BUILD)
foreach(target sfml-graphics sfml-window sfml-system)
  set_property(TARGET ${target} PROPERTY INTERFACE_SYSTEM_INCLUDE_DIRECTORIES "$<BUILD_INTERFACE:${source}/include>")
endforeach()
