celdye_fetch(https://github.com/CLIUtils/CLI11/archive/refs/tags/v2.6.2.tar.gz
  SHA256 c6ea6b2e5608b3ea8617999bd5f47420c71b2ebdb8dc4767c1034d1da5785711
  LICENSES LICENSE)
celdye_compile(INCLUDE include)
