find_package(Threads REQUIRED)

file(GLOB layout_files CONFIGURE_DEPENDS "${celdye_SOURCE_DIR}/layouts/*.json")
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${layout_files})
set(layouts "")
foreach(layout_file IN LISTS layout_files)
  get_filename_component(layout_name "${layout_file}" NAME_WE)
  file(READ "${layout_file}" layout_text)
  string(APPEND layouts "{\"${layout_name}\", R\"json(${layout_text})json\"},\n")
endforeach()
configure_file(read/sheets/layouts.hpp.in generated/layouts.hpp @ONLY)

celdye_add_library(importer)
target_include_directories(celdye_importer PRIVATE "${CMAKE_CURRENT_BINARY_DIR}/generated")
celdye_add_folders(celdye_importer
  base/text base/image base/files
  read/document read/aseprite read/aseprite_json read/sheets read/movie read/parts read
  palette/formats
  build/bake build/wardrobe build/init build
  write
  palette/files palette/recolor
  edit)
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
    PkgConfig::celdye_utf8proc
    PkgConfig::celdye_webp
    PkgConfig::celdye_zip
    Threads::Threads)

# SWF is the one format that needs Cairo and liblzma.
pkg_check_modules(celdye_flash QUIET IMPORTED_TARGET GLOBAL cairo liblzma)
option(CELDYE_FLASH "Read SWF files, which needs Cairo and liblzma" ${celdye_flash_FOUND})
if(CELDYE_FLASH)
  pkg_check_modules(celdye_flash REQUIRED IMPORTED_TARGET GLOBAL cairo liblzma)
  celdye_add_folders(celdye_importer read/swf)
  target_link_libraries(celdye_importer PRIVATE PkgConfig::celdye_flash)
else()
  celdye_add_folders(celdye_importer read/swf/left_out)
endif()
