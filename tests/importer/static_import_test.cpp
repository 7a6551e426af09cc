#include <celdye/import.hpp>
#include <celdye/look.hpp>
#include <celdye/palette_file.hpp>

#include "tests/support/catch.hpp"

#include <algorithm>

namespace celdye::test {
namespace {

// A program's statics are made before those of the static libraries that it links.
const Look earlyHero{importAsset(CELDYE_SOURCE_DIR "/samples/hero/hero.aseprite")};
const AssetPtr earlyWardrobe = importAsset(CELDYE_SOURCE_DIR "/samples/hero/wardrobe.json");
const PaletteFile earlyPalette = loadPalette(CELDYE_SOURCE_DIR "/samples/hero/hero.aseprite");

}  // namespace

TEST_CASE("art and palettes can be imported before main") {
    CHECK(earlyHero.asset()->findClip("walk_down"));
    CHECK(earlyWardrobe->hasLook("mage"));
    CHECK(std::ranges::equal(earlyPalette.colors, earlyHero.palette()));
}

}  // namespace celdye::test
