if(TARGET SFML::Graphics)
  set(sfml_graphics SFML::Graphics)
else()
  set(sfml_graphics sfml-graphics)
endif()

celdye_add_library(sfml)
celdye_add_folders(celdye_sfml device .)
celdye_embed_shaders(celdye_sfml
  palette_texture.frag palette_uniforms.frag palette_rows.vert palette_rows.frag finish.frag srgb.glsl)
target_link_libraries(celdye_sfml PUBLIC celdye::runtime ${sfml_graphics} PRIVATE celdye::gl ${CMAKE_DL_LIBS})
