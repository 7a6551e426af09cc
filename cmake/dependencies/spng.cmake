celdye_fetch(https://github.com/randy408/libspng/archive/refs/tags/v0.7.4.tar.gz
  SHA256 47ec02be6c0a6323044600a9221b049f63e1953faf816903e7383d4dc4234487
  LICENSES LICENSE)
celdye_compile(SOURCES spng/spng.c INCLUDE spng PUBLIC_DEFINE SPNG_STATIC NEEDS zlib)
