celdye_fetch(https://www.cairographics.org/releases/cairo-1.18.4.tar.xz
  SHA256 445ed8208a6e4823de1226a74ca319d3600e83f6369f99b14265006599c32ccb
  LICENSES COPYING*)

# Only the surface that draws into memory: no fonts, files or windows.
file(CONFIGURE OUTPUT config.h CONTENT "")
file(CONFIGURE OUTPUT cairo-features.h CONTENT "#define CAIRO_FEATURES_H\n#define CAIRO_HAS_IMAGE_SURFACE 1\n")
celdye_meson_sources(src cairo_sources)
celdye_compile(SOURCES ${sources} INCLUDE src "${CMAKE_CURRENT_BINARY_DIR}" NEEDS pixman PUBLIC_DEFINE CAIRO_WIN32_STATIC_BUILD
  DEFINE
    HAVE_STDINT_H HAVE_UINT64_T SIZEOF_VOID_P=${CMAKE_SIZEOF_VOID_P}
    $<$<NOT:$<BOOL:${MSVC}>>:HAVE_CXX11_ATOMIC_PRIMITIVES>)
if(UNIX)
  target_compile_definitions(${library} PRIVATE CAIRO_HAS_PTHREAD HAVE_STRNDUP HAVE_UNISTD_H _GNU_SOURCE)
endif()
