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
  read/document read/aseprite read/aseprite_json read/sheets read/tiled read/movie read/parts read
  palette/formats
  build/bake build/wardrobe build/init build
  write
  palette/files palette/recolor
  edit)
target_link_libraries(celdye_importer
  PUBLIC celdye::runtime
  PRIVATE
    celdye_dep_deflate celdye_dep_fmt celdye_dep_gif celdye_dep_pugixml celdye_dep_spng celdye_dep_utf8proc
    celdye_dep_webp celdye_dep_zip
    "$<BUILD_INTERFACE:celdye_dep_json>" "$<BUILD_INTERFACE:celdye_dep_stb>"
    Threads::Threads)

# SWF is the one format that needs Cairo and liblzma.
if(CELDYE_FLASH)
  celdye_add_folders(celdye_importer read/swf)
  target_link_libraries(celdye_importer PRIVATE celdye_dep_cairo celdye_dep_lzma)
else()
  celdye_add_folders(celdye_importer read/swf/left_out)
endif()
