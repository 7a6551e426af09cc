celdye_fetch(https://github.com/nlohmann/json/archive/v3.12.0.tar.gz
  SHA256 4b92eb0c06d10683f7447ce9406cb97cd4b453be18d7279320f7b2f025c10187
  LICENSES LICENSE.MIT)
celdye_compile(INCLUDE include)
