celdye_add_library(gl)
celdye_add_folders(celdye_gl device .)
celdye_embed_shaders(celdye_gl scene_prelude.glsl scene.vert light.glsl scene.frag)
# It is handed OpenGL's functions, and opens EGL only when it is asked for a context with no display.
target_link_libraries(celdye_gl PUBLIC celdye::runtime PRIVATE ${CMAKE_DL_LIBS})
