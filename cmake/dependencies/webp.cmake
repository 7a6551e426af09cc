celdye_fetch(https://storage.googleapis.com/downloads.webmproject.org/releases/webp/libwebp-1.6.0.tar.gz
  SHA256 e4ab7009bf0629fd11982d4c2aa83964cf244cffba7347ecd39019a9e38c4564
  LICENSES COPYING PATENTS)
celdye_compile(SOURCES src/*/*.c sharpyuv/*.c INCLUDE src)
target_include_directories(${library} PRIVATE "${source}")
