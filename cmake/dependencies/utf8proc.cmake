celdye_fetch(https://github.com/JuliaStrings/utf8proc/archive/v2.9.0.tar.gz
  SHA256 18c1626e9fc5a2e192311e36b3010bfc698078f692888940f1fa150547abb0c1
  LICENSES LICENSE.md)
celdye_compile(SOURCES utf8proc.c INCLUDE . PUBLIC_DEFINE UTF8PROC_STATIC)
