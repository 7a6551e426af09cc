add_executable(celdye_bench)
celdye_configure(celdye_bench)
celdye_add_folders(celdye_bench .)
target_link_libraries(celdye_bench PRIVATE celdye::importer celdye_test_support fmt::fmt nlohmann_json::nlohmann_json PkgConfig::celdye_deflate)
