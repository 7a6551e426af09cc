#include <celdye/palette_tools.hpp>

#include "importer/base/image/quantize.hpp"
#include "runtime/color/oklab.hpp"
#include "tests/importer/art_folder.hpp"

#include <random>
#include <set>

namespace celdye::test {

using namespace paint;

TEST_CASE("sorting moves entries with their names") {
    const PaletteFile palette{{white, blue, transparent, red, black}, {"w", "b", "", "r", "k"}};
    CHECK(sortPalette(palette, PaletteOrder::Lightness) ==
          PaletteFile{{transparent, black, blue, red, white}, {"", "k", "b", "r", "w"}});
    CHECK(sortPalette(palette, PaletteOrder::Hue).colors == Colors{transparent, black, white, red, blue});
}

TEST_CASE("palettes merge and compare within a tolerance") {
    const std::vector<PaletteFile> two{{{red, green, red}}, {{{254, 1, 0}, blue, green}}};
    CHECK(mergePalettes(two).colors == Colors{red, green, {254, 1, 0}, blue});
    CHECK(mergePalettes(two, 1).colors == Colors{red, green, blue});
    const PaletteComparison exact = comparePalettes(two[0], two[1]);
    CHECK((exact.shared == Colors{green} && exact.onlyInFirst == Colors{red} && !exact.sameOrder));
    CHECK(comparePalettes(two[0], two[1], 1).onlyInSecond == Colors{blue});
    CHECK(comparePalettes(two[0], two[0]).sameOrder);
}

TEST_CASE("ramps that are made from one colour each are found again, however they are shuffled") {
    const Colors warm = makeRamp({200, 60, 50}, 3).colors;
    const Colors cold = makeRamp({50, 110, 200}, 3).colors;
    CHECK(warm[1] == Color{200, 60, 50});
    const PaletteFile mixed{{cold[2], warm[0], cold[0], warm[2], cold[1], warm[1]}};
    const std::vector<Ramp> found = findRamps(mixed);
    CHECK(found == std::vector<Ramp>{{"blue", cold}, {"red", warm}});
    CHECK(sortPalette(mixed, PaletteOrder::Ramps).colors ==
          Colors{cold[0], cold[1], cold[2], warm[0], warm[1], warm[2]});
    CHECK_THROWS_AS(makeRamp(red, 1), Error);
}

TEST_CASE("swatches that only red and green tell apart get a warning") {
    const Ramp team{
        "team",
        {},
        {{"red", {{200, 70, 50}}}, {"green", {{90, 140, 50}}}, {"blue", {{40, 60, 220}}}, {"rust", {{198, 72, 50}}}}};
    const Warnings warnings = findLookAlikes({&team, 1});
    REQUIRE(warnings.size() == 2);
    CHECK_THAT(warnings[0].message,
               mentions(R"(team: "red" (#c84632) and "green" (#5a8c32))") && mentions("deuteranopia"));
}

TEST_CASE("a card shows every swatch of a wardrobe, a table or a palette") {
    ArtFolder folder;
    folder.row("a.png", {red});
    folder.wardrobe(
        R"("sources": ["a.png"], "ramps": {"c": {"colors": ["#f00"], "swatches": {"b": ["#00f"], "g": ["#0f0"]}}})");
    folder.write("t.json", R"({"b": ["#00f"], "g": ["#0f0"]})");
    folder.write("p.hex", "0000ff 00ff00");
    std::vector<std::filesystem::path> read;
    const Colors card =
        shownPixels(drawSwatchCard(loadSwatches(folder / GENERATE("wardrobe.json", "t.json", "p.hex"), {}, read)));
    CHECK(std::ranges::count(card, blue) > 1000);
    CHECK(std::ranges::count(card, blue) == std::ranges::count(card, green));
    CHECK(std::ranges::count(card, white) > 50);
}

TEST_CASE("quantising gives as many colours as asked, and each colour its nearest") {
    std::mt19937 random{7};
    const auto byte = [&] { return static_cast<std::uint8_t>(random()); };
    detail::ColorTally tally;
    for (int i = 0; i < 300; ++i) tally.add({byte(), byte(), byte()}, 1 + random() % 9);
    const detail::Quantized reduced = detail::quantize(tally, 16);
    std::set<std::uint32_t> distinct;
    for (const Color color : reduced.palette) distinct.insert(detail::rgbKey(color));
    CHECK(distinct.size() == 16);

    std::size_t atNearest = 0;
    for (std::size_t i = 0; i < tally.colors().size(); ++i)
        atNearest += detail::nearestWithin(reduced.palette, tally.colors()[i], 255) == reduced.entryOf[i] ? 1 : 0;
    CHECK(atNearest >= 294);  // The entries are rounded last, which can turn a near tie.
}

TEST_CASE("palette files open as they are found") {
    Scratch scratch;
    const auto colorsIn = [&](const char* name, std::string_view text) {
        return loadPalette(scratch.write(name, text)).colors;
    };
    CHECK(colorsIn("a.gpl", "GIMP Palette\nColumns 0\n# Gr\xf6\xdf\n255 0 0") == Colors{red});
    CHECK(colorsIn("a.txt", "; Gr\xf6\xdf\nFFFF0000 ; \xe9") == Colors{red});
    CHECK(colorsIn("a.json", R"([{"r": 0.5921569, "g": 0.549019635, "b": 0.007843138, "a": 1.0}])") ==
          Colors{{151, 140, 2}});
    CHECK(colorsIn("b.json", R"([{"r": 255, "g": 1, "b": 0}, {"r": 1, "g": 1, "b": 1, "a": 1}])") ==
          Colors{{255, 1, 0}, {1, 1, 1}});
    CHECK(savePalette({Colors(96)}, scratch / "p.txt").empty());
    CHECK_THAT(allMessages(savePalette({Colors(97)}, scratch / "p.txt")), mentions("first 96"));
}

}  // namespace celdye::test
