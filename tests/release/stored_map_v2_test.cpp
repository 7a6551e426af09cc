// A pack of version 2 with tiles and a normal map, and its source. Every later release must pass this test unchanged.
#include <celdye/import.hpp>
#include <celdye/pack.hpp>
#include <celdye/tilemap.hpp>

#include "tests/support/catch.hpp"

namespace celdye::test {

TEST_CASE("a version 2 pack of a map opens whole") {
    const std::filesystem::path folder = std::filesystem::path{CELDYE_SOURCE_DIR} / "tests/release/v2/map";
    Tilemap map{GENERATE(true, false) ? loadPack(folder / "map.celdye") : importAsset(folder / "map.tmx")};
    const auto pixels = [&](const RenderOptions& options) {
        const Picture picture = render(map, options);
        return std::vector(picture.pixels().begin(), picture.pixels().end());
    };
    constexpr Color blue{0, 0, 255};
    constexpr Color black{0, 0, 0};
    CHECK(map.tileAt({0, 0}, "ground") == MapTile{map.asset()->tilesetId("set"), 0, true});
    CHECK(map.userData(map.tileAt({0, 0})).text == "flag");
    CHECK(pixels({}) == std::vector{white, Color{255, 0, 0}, blue, blue});
    map.update(std::chrono::milliseconds{50});
    const Light sun{.position = {1, 0}, .height = 0, .kind = Light::Kind::Directional};
    CHECK(pixels({.lighting = Lighting{black, {sun}}}) == std::vector{black, black, blue, blue});
}

}  // namespace celdye::test
