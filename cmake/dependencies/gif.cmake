celdye_fetch(https://downloads.sourceforge.net/project/giflib/giflib-6.x/giflib-6.1.3.tar.gz
  SHA256 b65b66b99f0424b93525f987386f22fc5efb9da2bfc92ad4a532249aaffbab0e
  LICENSES COPYING)
celdye_compile(SOURCES dgif_lib.c egif_lib.c gif_err.c gif_hash.c gifalloc.c openbsd-reallocarray.c INCLUDE .)
