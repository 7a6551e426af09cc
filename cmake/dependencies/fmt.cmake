celdye_fetch(https://github.com/fmtlib/fmt/releases/download/12.2.0/fmt-12.2.0.zip
  SHA256 a2f4a8d51178f954e4c339007f77edd76ba0cb2e36f87a48e5a5403d9be5878f
  LICENSES LICENSE*)
celdye_compile(SOURCES src/format.cc INCLUDE include)
