#include "tools/studio/model/palette_commands.hpp"

#include "tests/support/catch.hpp"
#include "tools/studio/model/selection.hpp"

#include <random>

namespace celdye::studio {
namespace {

using Indices = std::vector<std::size_t>;
using Colors = std::vector<Color>;

constexpr Color red{255, 0, 0};
constexpr Color green{0, 255, 0};
constexpr Color blue{0, 0, 255, 128};
constexpr Color grey{100, 100, 100};

PaletteFile fourColors() { return {{red, green, blue, grey}, {}, {3, 0, 1, 2}}; }

TEST_CASE("shifting turns hues, keeps alpha and leaves greys grey") {
    CHECK(shiftEntries(fourColors(), Indices{0, 2, 3}, {.hue = 120}).colors ==
          Colors{green, green, {255, 0, 0, 128}, grey});
    CHECK(shiftEntries(fourColors(), Indices{0}, {.hue = -120}).colors[0] == Color{0, 0, 255});
    CHECK(shiftEntries(fourColors(), Indices{3}, {.saturation = 1}).colors[3] == grey);
    CHECK(shiftEntries(fourColors(), Indices{0}, {.saturation = -1}).colors[0] == Color{128, 128, 128});
    CHECK(shiftEntries(fourColors(), Indices{0}, {.lightness = 1}).colors[0] == white);
}

TEST_CASE("a shift of nothing changes no colour") {
    std::mt19937 random{9};
    const auto byte = [&] { return static_cast<std::uint8_t>(random()); };
    for (int i = 0; i < 2000; ++i) {
        const PaletteFile palette{{{byte(), byte(), byte(), byte()}}};
        REQUIRE(shiftEntries(palette, Indices{0}, {}).colors == palette.colors);
    }
}

TEST_CASE("reordering changes no index") {
    CHECK(moveEntries(fourColors(), Indices{3, 0}, 2).order == Indices{1, 2, 3, 0});
    CHECK(moveEntries(fourColors(), Indices{2}, 3).order == Indices{2, 3, 0, 1});
    CHECK(moveEntries(fourColors(), Indices{2}, 3).colors == fourColors().colors);
}

TEST_CASE("pasted colours fill the selection, or run on from one entry") {
    CHECK(copyColors(fourColors(), Indices{0, 2}) == "#ff0000 #0000ff80");
    CHECK(pasteColors(fourColors(), Indices{0, 1}, " #FFF\r\n").colors == Colors{white, white, blue, grey});
    CHECK(pasteColors(fourColors(), Indices{3}, R"(["#ff0000", "#0000ff80"])").colors ==
          Colors{blue, green, blue, red});
    CHECK(pasteColors(fourColors(), Indices{2}, "#fff #000 #000").colors == Colors{red, green, white, grey});
    CHECK_THROWS_AS(pasteColors(fourColors(), Indices{0}, "hello"), Error);
    CHECK_THROWS_AS(pasteColors(fourColors(), Indices{0}, ""), Error);
}

TEST_CASE("a selection follows the order that is shown") {
    Selection selection;
    selection.pick(1, false);
    selection.extendTo(3, fourColors());
    CHECK(selection.in(fourColors()) == Indices{3, 0, 1});
    selection.pick(0, true);
    selection.pick(200, true);
    CHECK(selection.in(fourColors()) == Indices{3, 1});
}

}  // namespace
}  // namespace celdye::studio
