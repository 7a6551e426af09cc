celdye_fetch(https://github.com/ebiggers/libdeflate/releases/download/v1.25/libdeflate-1.25.tar.gz
  SHA256 fed5cd22f00f30cc4c2e5329f94e2b8a901df9fa45ee255cb70e2b0b42344477
  LICENSES COPYING)
celdye_compile(SOURCES lib/*.c lib/*/*.c INCLUDE .)
