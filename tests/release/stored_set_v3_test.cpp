// A pack of version 3, and its wardrobe. Every later release must pass this test unchanged.
#include <celdye/import.hpp>
#include <celdye/pack.hpp>
#include <celdye/render.hpp>

#include "tests/support/catch.hpp"

namespace celdye::test {

TEST_CASE("a version 3 pack and its wardrobe know the former names of ramps and looks") {
    const std::filesystem::path folder = std::filesystem::path{CELDYE_SOURCE_DIR} / "tests/release/v3";
    const AssetPtr set =
        GENERATE(true, false) ? loadPack(folder / "set.celdye") : importAsset(folder / "wardrobe.json");
    const Color pale{255, 204, 204};
    CHECK(render(Character{Look{set}.dyed("flesh", "pale")}).at(0, 0) == pale);
    CHECK(render(Character{Look{set, "spook"}}).at(0, 0) == pale);
    CHECK(render(Character{Look{set}}).at(0, 0) == Color{255, 0, 0});
}

}  // namespace celdye::test
