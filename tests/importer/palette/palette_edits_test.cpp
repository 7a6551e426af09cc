#include <celdye/palette_file.hpp>
#include <celdye/picture_file.hpp>

#include "importer/base/image/image_file.hpp"
#include "importer/palette/formats/entries.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/image_files.hpp"
#include "tests/support/pictures.hpp"
#include "tests/support/scratch.hpp"

namespace celdye::test {

using namespace paint;

TEST_CASE("an overlay changes the chosen entries and keeps their alpha and names") {
    const PaletteFile palette{{white, {255, 255, 255, 80}, transparent}, {"snow"}};
    CHECK(overlayPalette(palette, {.color = red, .mode = BlendMode::Multiply}) ==
          PaletteFile{{red, {255, 0, 0, 80}, transparent}, {"snow"}});
    CHECK(overlayPalette(palette, {.color = black, .strength = 0.2F, .entries = {1, 1}}).colors ==
          Colors{white, {204, 204, 204, 80}, transparent});
    CHECK_THROWS_WITH(overlayPalette(palette, {.entries = {3}}), mentions("no entry 3"));
}

TEST_CASE("entries are chosen by index, range and name") {
    const PaletteFile palette{Colors(6), {"", "", "", "", "", "off-white"}};
    const auto find = [&](const std::vector<std::string>& choices) { return palette.findEntries(choices); };
    CHECK(find({"0", " 2-3", "off-white"}) == std::vector<std::size_t>{0, 2, 3, 5});
    CHECK_THROWS_WITH(find({"0-99999999999"}), mentions("no entry"));
    CHECK_THROWS_WITH(find({"of-white"}), mentions("Did you mean"));
}

TEST_CASE("a lookup texture has a row for each palette, by index") {
    const std::vector<PaletteFile> palettes{{{red, green}, {}, {1, 0}}, {{blue}}};
    CHECK(paletteTexture(palettes) == pictureOfRows({{red, green}, {blue, transparent}}));
}

TEST_CASE("extracting lists each drawn colour once, through folders and all of a GIF's frames") {
    Scratch scratch;
    savePng(pictureOfRow({transparent, red, {255, 0, 0, 9}, green}), scratch / "a.png");
    const std::vector<detail::TimedPicture> frames{{pictureOfRow({green}), {}}, {pictureOfRow({blue}), {}}};
    scratch.write("sub/b.gif", gifOf(frames, true));
    scratch.write("notes.txt", "not art");
    CHECK(extractPalette(std::vector{scratch.path()}).colors == Colors{red, green, blue});
}

TEST_CASE("extracting to a limit merges the colours that are alike") {
    const Scratch scratch;
    savePng(pictureOfRow({{10, 0, 0}, {20, 0, 0}, blue}), scratch / "a.png");
    CHECK(extractPalette(std::vector{scratch / "a.png"}, 2).colors == Colors{{15, 0, 0}, blue});
}

}  // namespace celdye::test
