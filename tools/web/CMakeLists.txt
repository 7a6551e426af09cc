# The page that `celdye publish` copies. It is a project of its own, for Emscripten, which ./build configures.
cmake_minimum_required(VERSION 3.22)
project(celdye_page LANGUAGES CXX)

set(root "${PROJECT_SOURCE_DIR}/../..")
set(CELDYE_PAGE "${root}/build/share/celdye/page" CACHE PATH "Where the built page goes")
set(CELDYE_FMT_DIR /usr/include CACHE PATH "The folder that holds fmt/format.h")

set(CELDYE_SFML OFF)
set(CELDYE_IMPORTER OFF)
set(CMAKE_UNITY_BUILD ON)
set(CELDYE_WHOLE_UNITS ON)
add_compile_options(-Oz -fwasm-exceptions -DNDEBUG)
add_subdirectory("${root}" celdye)

# The linker keeps only what the exports reach, so most of each of these files, and all its other needs, fall away.
set(writers write/credits write/export_look write/reel write/sheet base/text/json build/bake/bake read/document/tags)
list(TRANSFORM writers REPLACE ".+" "${root}/importer/\\0.cpp")
add_executable(module module/exports.cpp module/stage.cpp ${writers})
celdye_configure(module)
set_source_files_properties(module/exports.cpp ${writers} PROPERTIES UNITY_GROUP all)
target_include_directories(module PRIVATE "${root}/importer/include")
target_compile_options(module PRIVATE "-idirafter${CELDYE_FMT_DIR}")
target_compile_definitions(module PRIVATE FMT_HEADER_ONLY FMT_USE_LOCALE=0 FMT_OPTIMIZE_SIZE=2)
target_link_libraries(module PRIVATE celdye::c celdye::runtime)

# It exports the functions that the page names.
file(GLOB sources CONFIGURE_DEPENDS src/*.ts)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS src/celdye.ts src/native.ts)
file(READ src/celdye.ts calls)
string(REGEX MATCHALL "celdye_[a-z_]+" exports "${calls} celdye_free celdye_last_error")
list(REMOVE_DUPLICATES exports)
list(JOIN exports ",_" exports)
# Above -O1, Emscripten runs Binaryen, and conda-forge's is too old for it.
target_link_options(module PRIVATE
  -O1 -fwasm-exceptions --no-entry -Wno-version-check -Wl,--strip-all,--compress-relocations -sASSERTIONS=0
  -sEXPORT_ES6 -sENVIRONMENT=web -sFILESYSTEM=0 -sALLOW_MEMORY_GROWTH -sSTACK_SIZE=1MB
  -sGL_ENABLE_GET_PROC_ADDRESS -sMIN_WEBGL_VERSION=2 -sMAX_WEBGL_VERSION=2
  "-sEXPORTED_FUNCTIONS=_malloc,_${exports}" -sEXPORTED_RUNTIME_METHODS=HEAPU8,UTF8ToString)
set_target_properties(module PROPERTIES OUTPUT_NAME celdye)

file(GLOB static CONFIGURE_DEPENDS static/*)
file(GLOB licenses "${root}/LICENSE" "${EMSCRIPTEN_ROOT_PATH}/LICENSE" "${EMSCRIPTEN_ROOT_PATH}/system/lib/libc/musl/COPYRIGHT"
  node_modules/fast-png/LICENSE* node_modules/fflate/LICENSE* node_modules/gifenc/LICENSE* node_modules/iobuffer/LICENSE*)
add_custom_command(OUTPUT "${CELDYE_PAGE}/creator.js"
  COMMAND node_modules/.bin/esbuild src/main.ts --bundle --minify --format=esm --target=es2022 --main-fields=module,main
    --log-level=warning "--alias:celdye-module=$<TARGET_FILE:module>" "--outfile=${CELDYE_PAGE}/creator.js"
  COMMAND "${CMAKE_COMMAND}" -E copy ${static} "$<TARGET_FILE_DIR:module>/celdye.wasm" "${CELDYE_PAGE}"
  COMMAND "${CMAKE_COMMAND}" -E cat ${licenses} > "${CELDYE_PAGE}/licenses.txt"
  DEPENDS module ${sources} ${static}
  WORKING_DIRECTORY "${PROJECT_SOURCE_DIR}"
  VERBATIM)
add_custom_target(page ALL DEPENDS "${CELDYE_PAGE}/creator.js")
