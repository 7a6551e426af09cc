celdye_fetch(https://www.cairographics.org/releases/pixman-0.46.4.tar.gz
  SHA256 d09c44ebc3bd5bee7021c79f922fe8fb2fb57f7320f55e97ff9914d2346a591c
  LICENSES COPYING)

set(PIXMAN_VERSION_MAJOR 0)
set(PIXMAN_VERSION_MINOR 46)
set(PIXMAN_VERSION_MICRO 4)
configure_file("${source}/pixman/pixman-version.h.in" pixman-version.h @ONLY)
celdye_meson_sources(pixman pixman_files)
celdye_compile(SOURCES ${sources} INCLUDE pixman "${CMAKE_CURRENT_BINARY_DIR}" DEFINE PACKAGE=pixman)
if(MSVC)
  target_compile_definitions(${library} PRIVATE "TLS=__declspec(thread)")
else()
  target_compile_definitions(${library} PRIVATE TLS=__thread TOOLCHAIN_SUPPORTS_ATTRIBUTE_CONSTRUCTOR)
endif()
