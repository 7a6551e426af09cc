celdye_fetch(https://tukaani.org/xz/xz-5.8.3.tar.xz
  SHA256 fff1ffcf2b0da84d308a14de513a1aa23d4e9aa3464d17e64b9714bfdd0bbfb6
  LICENSES COPYING.0BSD)

# Raw LZMA is all that a SWF file holds. The encoder is for the tests.
set(sources
  check/crc32_fast.c common/common.c common/filter_buffer_encoder.c common/filter_common.c common/filter_??coder.c
  lz/*.c lzma/fastpos_table.c lzma/lzma_*.c rangecoder/price_table.c)
list(TRANSFORM sources PREPEND src/liblzma/)
celdye_compile(SOURCES ${sources} INCLUDE src/liblzma/api PUBLIC_DEFINE LZMA_API_STATIC
  DEFINE HAVE_DECODER_LZMA1 HAVE_ENCODER_LZMA1 HAVE_MF_HC4 HAVE_MF_BT4 HAVE_INTTYPES_H HAVE_STDBOOL_H HAVE_STDINT_H)
foreach(folder ../common check common delta lz lzma rangecoder simple)
  target_include_directories(${library} PRIVATE "${source}/src/liblzma/${folder}")
endforeach()
