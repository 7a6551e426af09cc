celdye_fetch(https://github.com/ocornut/imgui/archive/refs/tags/v1.90.5.tar.gz
  SHA256 e94b48dba7311c85ba8e3e6fe7c734d76a0eed21b2b42c5180fd5706d1562241
  LICENSES LICENSE.txt)
celdye_compile(SOURCES imgui.cpp imgui_draw.cpp imgui_tables.cpp imgui_widgets.cpp backends/imgui_impl_opengl2.cpp INCLUDE . backends)
find_package(OpenGL REQUIRED)
target_link_libraries(${library} PRIVATE OpenGL::GL)
