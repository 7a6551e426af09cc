# Finds the libraries of the importer and the command. Inside a game's own build, AUTO leaves both out where any is
# missing, so that a game that only loads packs needs none of them.
if(NOT CELDYE_IMPORTER)
  return()
endif()

include("${CMAKE_CURRENT_LIST_DIR}/ImporterLibraries.cmake")
celdye_look_for_package(nlohmann_json nlohmann_json::nlohmann_json nlohmann-json3-dev)
celdye_look_for_package(CLI11 CLI11::CLI11 libcli11-dev)
find_path(CELDYE_STB_INCLUDE_DIR stb_image.h PATH_SUFFIXES stb)
if(NOT CELDYE_STB_INCLUDE_DIR)
  list(APPEND celdye_missing libstb-dev)
endif()

list(JOIN celdye_missing " " celdye_missing)
if(NOT celdye_missing)
  set(CELDYE_IMPORTER ON)
elseif(NOT CELDYE_IMPORTER STREQUAL "AUTO" OR PROJECT_IS_TOP_LEVEL)
  message(FATAL_ERROR "celdye::importer and the command need these (Debian's names): ${celdye_missing}\n"
                      "Install them, or pass -DCELDYE_IMPORTER=OFF to build only what loads packs.")
else()
  message(STATUS "celdye: leaving out celdye::importer and the command. To get them, install: ${celdye_missing}")
  set(CELDYE_IMPORTER OFF)
endif()
