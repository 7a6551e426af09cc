// Files that version 1 wrote. Every later release must pass this test unchanged.
#include <celdye/import.hpp>
#include <celdye/pack.hpp>
#include <celdye/palette_file.hpp>
#include <celdye/picture_file.hpp>
#include <celdye/render.hpp>

#include "tests/support/catch.hpp"

#include <fstream>
#include <iterator>

namespace celdye::test {
namespace {
std::filesystem::path stored(const char* name) {
    return std::filesystem::path{CELDYE_SOURCE_DIR} / "tests/release/v1" / name;
}
}  // namespace

TEST_CASE("a version 1 pack and wardrobe open whole") {
    const AssetPtr doll =
        GENERATE(true, false) ? loadPack(stored("doll.celdye")) : importAsset(stored("wardrobe.json"));
    CHECK(doll->clip("idle").frames == std::vector{0, 1, 2, 1});
    CHECK(doll->clip("back 2").mirrored);
    CHECK(doll->clip("back 2").pivot == Point{9, 15});
    CHECK_FALSE(doll->findClip("fall"));
    CHECK(doll->frameEvents(1)[0].name == "footstep");
    CHECK(doll->slices()[0].keys[0].bounds == Rect{5, 3, 8, 12});
    CHECK(doll->slot("badge").items[0].tags == std::vector<std::string>{"small"});
    CHECK(doll->ramp("shirt").swatches[1].colors == std::vector{transparent});

    Character fancy{Look{doll, "fancy"}};
    fancy.play(doll->timeline());
    const Picture expected = loadPicture(stored("fancy.png"));
    Picture strip{expected.size()};
    for (int frame = 0; frame < doll->frameCount(); ++frame) {
        strip.paste(render(fancy), {frame * doll->size().width, 0});
        fancy.update(doll->frameDuration(frame));
    }
    CHECK(strip == expected);
}

TEST_CASE("a version 1 pack of moving parts opens whole") {
    const AssetPtr robot = loadPack(stored("robot.celdye"));
    Character character{robot};
    character.update(std::chrono::milliseconds{900});
    CHECK(character.frame() == 3);
    CHECK(render(character) == loadPicture(stored("robot-frame.png")));
}

TEST_CASE("a version 1 saved look opens whole") {
    const AssetPtr doll = loadPack(stored("doll.celdye"));
    std::ifstream file{stored("look.txt"), std::ios::binary};
    Warnings warnings;
    const Look look = Look::restore(doll, std::string{std::istreambuf_iterator{file}, {}}, warnings);
    CHECK(warnings.empty());
    CHECK(look == Look{doll, "fancy"}.wearing("held", "none").dyed("shirt", std::vector{Color{0x12, 0x34, 0x56}}));
}

TEST_CASE("a version 1 palette file opens whole") {
    CHECK(loadPalette(stored("palette.json")) ==
          PaletteFile{{transparent, {200, 52, 40}, {252, 200, 64}}, {"", "coal", "flame"}, {2, 1, 0}, "Ember"});
}

}  // namespace celdye::test
