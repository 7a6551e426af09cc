find_package(fmt REQUIRED)
find_package(nlohmann_json REQUIRED)
find_package(GIF REQUIRED)
find_package(pugixml REQUIRED)
find_package(Threads REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(celdye_spng REQUIRED IMPORTED_TARGET GLOBAL spng)
pkg_check_modules(celdye_deflate REQUIRED IMPORTED_TARGET GLOBAL libdeflate)
find_path(CELDYE_STB_INCLUDE_DIR stb_image.h PATH_SUFFIXES stb REQUIRED)

celdye_add_library(importer)
celdye_add_folders(celdye_importer
  .
  io json image document
  aseprite sheet
  grid formats bake wardrobe check export
  palette recolor)
target_include_directories(celdye_importer SYSTEM PRIVATE "${CELDYE_STB_INCLUDE_DIR}")
target_link_libraries(celdye_importer
  PUBLIC celdye::runtime
  PRIVATE
    fmt::fmt
    "$<BUILD_INTERFACE:nlohmann_json::nlohmann_json>"
    GIF::GIF
    pugixml::pugixml
    PkgConfig::celdye_spng
    PkgConfig::celdye_deflate
    Threads::Threads)
