celdye_require(libzip zlib)
get_target_property(zlib_kind celdye_dep_zlib TYPE)
if(zlib_kind STREQUAL STATIC_LIBRARY)
  # Answers libzip's own search for zlib.
  get_target_property(ZLIB_INCLUDE_DIR celdye_dep_zlib INCLUDE_DIRECTORIES)
  set(ZLIB_LIBRARY celdye_dep_zlib)
  if(NOT TARGET ZLIB::ZLIB)
    add_library(ZLIB::ZLIB INTERFACE IMPORTED)
    target_link_libraries(ZLIB::ZLIB INTERFACE celdye_dep_zlib)
  endif()
endif()

foreach(option
    BUILD_DOC BUILD_EXAMPLES BUILD_OSSFUZZ BUILD_REGRESS BUILD_SHARED_LIBS BUILD_TOOLS LIBZIP_DO_INSTALL
    ENABLE_BZIP2 ENABLE_COMMONCRYPTO ENABLE_FDOPEN ENABLE_GNUTLS ENABLE_LZMA ENABLE_MBEDTLS ENABLE_OPENSSL
    ENABLE_WINDOWS_CRYPTO ENABLE_ZSTD)
  set(${option} OFF)
endforeach()
celdye_fetch(https://github.com/nih-at/libzip/releases/download/v1.11.4/libzip-1.11.4.tar.xz
  SHA256 8a247f57d1e3e6f6d11413b12a6f28a9d388de110adc0ec608d893180ed7097b
  LICENSES LICENSE
  OWN_BUILD)
set_target_properties(zip PROPERTIES OUTPUT_NAME ${library} INTERFACE_LINK_LIBRARIES "$<LINK_ONLY:celdye_dep_zlib>")
if(WIN32)
  target_link_libraries(zip INTERFACE advapi32)
endif()

add_library(${library} INTERFACE)
target_link_libraries(${library} INTERFACE zip)
target_include_directories(${library} SYSTEM INTERFACE "$<BUILD_INTERFACE:${source}/lib>")
