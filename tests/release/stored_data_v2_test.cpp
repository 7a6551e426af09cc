// Files in the second version of their format. Every later release must pass this test unchanged.
#include <celdye/palette_file.hpp>

#include "tests/support/catch.hpp"

namespace celdye::test {

TEST_CASE("a version 2 palette opens whole, and finds its colours wherever the art has them") {
    const PaletteFile palette = loadPalette(std::filesystem::path{CELDYE_SOURCE_DIR} / "tests/release/v2/palette.json");
    CHECK(palette.title == "Ember");

    const std::vector<Color> art{white, {0, 255, 0}, {0, 0, 255}, transparent, {0, 0, 255}};
    const PaletteFile aligned = alignPalette(palette, art);
    CHECK(aligned.colors == std::vector<Color>{white, {252, 200, 64}, {200, 52, 40}, transparent, {16, 32, 48}});
    CHECK(aligned.names == std::vector<std::string>{"", "flame", "coal"});
    CHECK(aligned.order == std::vector<std::size_t>{1, 2, 3, 4, 0});
    CHECK(aligned.replaces == art);
}

}  // namespace celdye::test
