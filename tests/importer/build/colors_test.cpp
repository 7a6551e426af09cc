#include <celdye/pack.hpp>
#include <celdye/palette_file.hpp>

#include "tests/importer/art_folder.hpp"
#include "tests/support/image_files.hpp"

namespace celdye::test {

using namespace paint;

TEST_CASE("a palette keeps the art's alpha, reaches each file by colour, and lies beneath the dyes") {
    ArtFolder art;
    const Color shadow{0, 0, 0, 90};
    art.write("body.png", indexedPng({5, 1}, detail::Bytes{1, 2, 3, 0, 0}, Colors{transparent, shadow, red, green}));
    art.write("hat.png", indexedPng({5, 1}, detail::Bytes{2, 2, 2, 0, 1}, Colors{green, red, transparent}));
    const AssetPtr asset = art.import(R"("sources": ["body.png", "hat.png"],
        "ramps": {"cloth": {"colors": ["#0f0"], "swatches": {"snow": ["#fff"]}}},
        "looks": {"mage": {"dye": {"cloth": "snow"}}})")
                               .asset;
    const Color grey{9, 9, 9};
    const PaletteFile night{{black, blue, grey, red}};
    CHECK(clipPixels(applyPalette(Look{asset}, night)) == Colors{{0, 0, 255, 90}, grey, red, red, grey});
    CHECK(clipPixels(applyPalette(Look{asset, "mage"}, night)) == Colors{{0, 0, 255, 90}, grey, white, white, grey});
}

TEST_CASE("an image of over 256 colours dyes, also from a pack, and under a second wardrobe") {
    Colors pixels{red, {255, 0, 0, 70}, green};
    for (int i = 0; i < 300; ++i)
        pixels.push_back({static_cast<std::uint8_t>(i), static_cast<std::uint8_t>(i / 256), 9});
    ArtFolder art;
    art.row("art.png", pixels);
    const AssetPtr asset = art.import(R"("sources": ["art.png"], "ramps": {"team": {"colors": ["#f00"]}})").asset;
    CHECK(clipPixels(Look{asset}) == pixels);
    CHECK(asset->layers().size() == 1);

    pixels[0] = blue;
    pixels[1] = {0, 0, 255, 70};
    art.write("art.celdye", makePack(*asset));
    CHECK(clipPixels(Look{loadPack(art / "art.celdye")}.dyed("team", Colors{blue})) == pixels);
    pixels[2] = transparent;
    const Look again{art.import(R"("sources": ["art.celdye"], "ramps": {"trim": {"colors": ["#0f0"]}})").asset};
    CHECK(clipPixels(again.dyed("team", Colors{blue}).dyed("trim", Colors{transparent})) == pixels);
}

}  // namespace celdye::test
