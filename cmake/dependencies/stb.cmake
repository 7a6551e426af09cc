celdye_fetch(https://github.com/nothings/stb/archive/013ac3beddff3dbffafd5177e7972067cd2b5083.zip
  SHA256 b7f476902bbef1b30f8ecc2d9d95c459c32302c8b559d09b589b5955463b7af8
  LICENSES LICENSE)
celdye_compile(INCLUDE .)
