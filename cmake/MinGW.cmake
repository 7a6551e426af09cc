# Cross-compiles for 64-bit Windows with Debian's MinGW-w64, and runs the programs under Wine.
set(CMAKE_SYSTEM_NAME Windows)
set(CMAKE_SYSTEM_PROCESSOR AMD64)
set(CMAKE_CXX_COMPILER x86_64-w64-mingw32-g++-posix)  # The -win32 variant has no std::thread.
set(CMAKE_EXE_LINKER_FLAGS_INIT -static)  # Wine would not find the compiler's DLLs.

# Wine stores file names in the encoding of the locale.
set(CMAKE_CROSSCOMPILING_EMULATOR env LC_ALL=C.UTF-8 WINEDEBUG=-all "WINEPREFIX=${CMAKE_BINARY_DIR}/wine" wine)

# Catch2 2 is only headers, so the host's copy serves, as long as MinGW's own headers come first.
set(CMAKE_CXX_FLAGS_INIT "-idirafter /usr/include")
