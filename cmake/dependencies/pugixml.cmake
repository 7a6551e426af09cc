celdye_fetch(https://github.com/zeux/pugixml/releases/download/v1.16/pugixml-1.16.tar.gz
  SHA256 4cee1ca4aad395170f4c7a07824f3bdd41f28316c6e1e1090a1425b278ec0b4b
  LICENSES LICENSE.md)
celdye_compile(SOURCES src/pugixml.cpp INCLUDE src)
