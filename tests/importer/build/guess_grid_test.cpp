#include "importer/build/init/guess_grid.hpp"

#include <celdye/init.hpp>
#include <celdye/picture_file.hpp>

#include "tests/importer/art_folder.hpp"

namespace celdye::test {

using namespace paint;

namespace {

/// A figure in each cell, which sways a little from one to the next.
Picture sheetOfFigures(Size count, Size cell, int margin = 0, int spacing = 0, Color background = transparent) {
    Picture sheet{{2 * margin + count.width * (cell.width + spacing) - spacing,
                   2 * margin + count.height * (cell.height + spacing) - spacing},
                  background};
    for (int i = 0; i < count.width * count.height; ++i)
        sheet.paste(Picture{{cell.width / 2 + i % 2, cell.height - 3}, red},
                    {margin + i % count.width * (cell.width + spacing) + cell.width / 4,
                     margin + i / count.width * (cell.height + spacing) + 2});
    return sheet;
}

std::string guessFor(const Picture& picture, std::string_view name = "a.png") {
    const Scratch scratch;
    savePng(picture, scratch / name);
    return detail::oneLineJson(detail::guessSheets(std::array{scratch / name}));
}

Look lookFromInit(ArtFolder& art) {
    writeStartingWardrobe(std::array{art / "art"}, art / "wardrobe.json");
    return Look{importAsset(art / "wardrobe.json")};
}

}  // namespace

TEST_CASE("a grid is guessed with its margin, spacing and key") {
    CHECK(guessFor(sheetOfFigures({6, 4}, {32, 48})) == R"({"grid": [32, 48]})");
    CHECK(guessFor(sheetOfFigures({7, 1}, {50, 37})) == R"({"grid": [50, 37]})");
    CHECK(guessFor(sheetOfFigures({6, 4}, {16, 16}, 2, 1)) == R"({"grid": [16, 16], "margin": 2, "spacing": 1})");
    CHECK(guessFor(sheetOfFigures({5, 2}, {16, 24}, 1, 2)) == R"({"grid": [16, 24], "margin": 1, "spacing": 2})");
    CHECK(guessFor(sheetOfFigures({4, 2}, {16, 16}, 0, 0, {255, 0, 255})) == R"({"grid": [16, 16], "key": "#ff00ff"})");
    CHECK(guessFor(sheetOfFigures({1, 1}, {64, 64})) == "{}");
}

TEST_CASE("a layout is guessed from the sheet's cells, size and name") {
    CHECK(guessFor(sheetOfFigures({13, 21}, {64, 64})) == R"({"layout": "lpc"})");
    CHECK(guessFor(sheetOfFigures({12, 8}, {32, 32})) == R"({"layout": "rpg-maker"})");
    CHECK(guessFor(sheetOfFigures({8, 8}, {64, 64}), "char_a_p1_0bas_humn_v00.png") == R"({"layout": "mana-seed"})");
    CHECK(guessFor(sheetOfFigures({8, 8}, {64, 64})) == R"({"grid": [64, 64]})");
}

TEST_CASE("init cuts sheets by its guess, and does not take numbered sheets for frames") {
    ArtFolder art;
    art.write("art/attack1.png", detail::encodePng(sheetOfFigures({5, 1}, {16, 16})));
    art.write("art/attack2.png", detail::encodePng(sheetOfFigures({3, 1}, {16, 16})));
    const Look look = lookFromInit(art);
    CHECK(look.asset()->clip("attack1").frames.size() == 5);
    CHECK(look.asset()->clip("attack2").frames.size() == 3);
}

TEST_CASE("init finds numbered frames, however they are filed") {
    for (const char* form : {"art/walk_{}.png", "art/walk ({}).png", "art/walk/{}.png", "art/walk/walk{}.png",
                             "art/body/walk/{}.png", "art/body/walk-{}.png"}) {
        INFO(form);
        ArtFolder art;
        for (const auto& [number, color] : {std::pair{1, red}, {2, green}, {10, blue}})
            art.row(fmt::format(fmt::runtime(form), number), {color});
        CHECK(clipPixels(lookFromInit(art), "walk") == Colors{red, green, blue});
    }
}

TEST_CASE("init keeps numbered items as items") {
    ArtFolder art;
    art.row("art/body/body.png", {red});
    art.row("art/hair/hair_1.png", {green});
    art.row("art/hair/hair_2.png", {blue});
    CHECK(lookFromInit(art).asset()->slot("hair").items.size() == 2);
}

}  // namespace celdye::test
