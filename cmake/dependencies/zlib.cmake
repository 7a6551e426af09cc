celdye_fetch(https://github.com/madler/zlib/releases/download/v1.3.2/zlib-1.3.2.tar.gz
  SHA256 bb329a0a2cd0274d05519d61c667c062e06990d72e125ee2dfa8de64f0119d16
  LICENSES LICENSE)
celdye_compile(SOURCES adler32.c compress.c crc32.c deflate.c inf*.c trees.c uncompr.c zutil.c INCLUDE .)
