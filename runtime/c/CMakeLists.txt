celdye_add_library(c)
celdye_add_folders(celdye_c .)
target_link_libraries(celdye_c PRIVATE celdye::gl)
