#include <celdye/check.hpp>
#include <celdye/palette_file.hpp>
#include <celdye/palette_table.hpp>
#include <celdye/picture_file.hpp>

#include "tests/importer/art_folder.hpp"

namespace celdye::test {
namespace {

using namespace paint;

constexpr Color grey{90, 90, 90};
constexpr Color pink{250, 150, 200};

TableOptions forArt(Colors colors) {
    return {.art = [drawn = std::move(colors)] { return drawn; }};
}

Ramp tableIn(const std::filesystem::path& file, const TableOptions& options) {
    std::vector<std::filesystem::path> read;
    return loadPaletteTable(file, options, read);
}

/// The rows as a picture, perhaps on its side, with each swatch drawn at `cell`'s size.
Picture drawTable(const std::vector<Colors>& rows, bool asColumns, Size cell) {
    const Picture small = pictureOfRows(rows);
    const Size count = asColumns ? Size{small.height(), small.width()} : small.size();
    Picture picture{{count.width * cell.width, count.height * cell.height}};
    for (int y = 0; y < count.height; ++y)
        for (int x = 0; x < count.width; ++x)
            picture.paste(Picture{cell, asColumns ? small.at(y, x) : small.at(x, y)},
                          {x * cell.width, y * cell.height});
    return picture;
}

std::vector<Colors> rowsOf(const Ramp& table) {
    std::vector<Colors> rows;
    rows.reserve(table.swatches.size());
    for (const Swatch& row : table.swatches) rows.push_back(row.colors);
    return rows;
}

}  // namespace

TEST_CASE("a picture's table is read in rows or columns at any scale, repeats and all") {
    const std::vector<Colors> rows{{red, green, blue}, {grey, grey, white}, {black, transparent, pink}};
    Scratch scratch;
    savePng(drawTable(rows, GENERATE(false, true), GENERATE(Size{1, 1}, Size{8, 8}, Size{5, 3})), scratch / "t.png");
    const Ramp table = tableIn(scratch / "t.png", forArt({green, blue, white}));
    CHECK(rowsOf(table) == rows);
    CHECK(table.colors == rows[0]);
    CHECK(tableRow(table, "2").colors == rows[2]);
    CHECK_THROWS_WITH(tableRow(table, "3"), mentions("table of 3"));
}

TEST_CASE("a table whose shape the art does not settle is an error that says how to state it") {
    ArtFolder folder;
    folder.png("t.png", {{red, green}, {blue, white}});
    for (const TableOptions& open : {TableOptions{}, forArt({red}), forArt({red, green, blue})})
        CHECK_THROWS_WITH(tableIn(folder / "t.png", open), mentions("--by rows"));
    CHECK_THROWS_WITH(tableIn(folder / "t.png", forArt({pink})), mentions("matches"));
    CHECK(tableIn(folder / "t.png", {.by = TableAxis::Columns}).colors == Colors{red, blue});
    CHECK(tableIn(folder / "t.png", {.by = TableAxis::Rows, .base = "1"}).colors == Colors{blue, white});

    folder.row("strip.png", {red, green, blue});
    CHECK_THROWS_WITH(tableIn(folder / "strip.png", forArt({red, green})), mentions("only one palette"));
}

TEST_CASE("a table in JSON or a folder starts from its source, or else from the row that the art is drawn in") {
    Scratch scratch;
    scratch.write("a.json", R"({"name": "x", "blue": ["#00f", [9, 9, 9]], "source": ["#f00", "#0f0"]})");
    const Ramp named = tableIn(scratch / "a.json", {});
    CHECK(rowsOf(named) == std::vector<Colors>{{red, green}, {blue, {9, 9, 9}}});
    CHECK_THROWS_WITH(tableRow(named, "bleu"), mentions("blue"));
    CHECK_THROWS_WITH(tableIn(scratch / "a.json", forArt({pink})), mentions("matches none"));
    TableOptions near = forArt({{253, 1, 0}});
    near.tolerance = 2;
    CHECK(tableIn(scratch / "a.json", near) == named);

    scratch.write("b.json",
                  R"({"Hair": {"Red": [{"r": 1.0, "g": 0, "b": 0, "a": 1.0}], "Blue": [{"r": 0, "g": 0, "b": 1}]}})");
    CHECK(tableIn(scratch / "b.json", forArt({blue})).name == "Hair.Blue");
    CHECK_THROWS_WITH(tableIn(scratch / "b.json", forArt({blue, red})), mentions("equally"));

    scratch.write("f/cold.hex", "0000ff\n000000");
    scratch.write("f/warm.gpl", "GIMP Palette\n255 0 0\n0 0 0");
    scratch.write("f/README.txt", "Palettes by a friend.\nUse them well.");
    const Ramp folder = tableIn(scratch / "f", forArt({red, black}));
    CHECK((folder.name == "warm" && folder.swatches.size() == 2));
    CHECK(findPaletteFiles(std::vector{scratch / "f"}).size() == 2);
    scratch.write("f/broken.txt", "FF0000FF\nFF00");
    CHECK_THROWS_WITH(tableIn(scratch / "f", forArt({red, black})), mentions("broken.txt"));
}

TEST_CASE("a lookup texture reads back as the table that it was made from") {
    Scratch scratch;
    const std::vector<PaletteFile> palettes{{.colors = {red, red, blue, blue}, .title = "day"},
                                            {.colors = {grey, grey}, .title = "nuit d'\xc3\xa9t\xc3\xa9"}};
    savePaletteTexture(palettes, scratch / "t.png");
    REQUIRE(isPaletteTable(scratch / "t.png"));
    const Ramp table = tableIn(scratch / "t.png", {});
    CHECK(table.swatches == std::vector<Swatch>{{"day", palettes[0].colors}, {palettes[1].title, palettes[1].colors}});

    savePaletteTable(table, scratch / "t.json");
    CHECK(rowsOf(tableIn(scratch / "t.json", {})) == rowsOf(table));
    CHECK_THROWS_WITH(loadPalette(scratch / "t.json"), mentions("--table"));
    CHECK_THROWS_WITH(savePaletteTable(table, scratch.write("w.json", R"({"sources": []})")), mentions("--force"));
}

TEST_CASE("a table is learned from pictures, or from folders of them") {
    ArtFolder folder;
    folder.row("set/blue/walk.png", {blue, black, white});
    folder.row("set/blue/idle.png", {grey});
    folder.row("set/red/walk.png", {red, black, pink});
    folder.row("set/red/idle.png", {green});
    Warnings warnings;
    std::vector<std::filesystem::path> read;
    const Ramp pair =
        learnPaletteTable(std::vector{folder / "set/blue/walk.png", folder / "set/red/walk.png"}, warnings, read);
    CHECK(pair.swatches == std::vector<Swatch>{{"blue", {blue, white}}, {"red", {red, pink}}});
    CHECK(learnPaletteTable(std::vector{folder / "set"}, warnings, read).swatches[1] ==
          Swatch{"red", {red, green, pink}});
    CHECK(warnings.empty());

    folder.row("set/blue/idle.png", {blue});
    static_cast<void>(learnPaletteTable(std::vector{folder / "set"}, warnings, read));
    CHECK_THAT(allMessages(warnings), mentions("red/walk.png: #0000ff becomes #ff0000 here"));
}

TEST_CASE("a wardrobe's ramp takes its swatches from a table") {
    ArtFolder folder;
    folder.row("a.png", {red, green, white});
    folder.write("t.json", R"({"source": ["#f00", "#0f0"], "cold": ["#00f", "#000"]})");
    folder.png("t.png", {{red, green}, {blue, black}});
    const auto dyed = [&](std::string_view rule, const char* swatch) {
        const ImportResult imported =
            folder.import(fmt::format(R"("sources": ["a.png"], "ramps": {{"c": {{{}}}}})", rule));
        CHECK(imported.files.size() == 3);
        return clipPixels(Look{imported.asset}.dyed("c", swatch));
    };
    CHECK(dyed(R"("table": "T.json")", "cold") == Colors{blue, black, white});
    CHECK(dyed(R"("table": "t.png", "by": "rows")", "1") == Colors{blue, black, white});
    CHECK(dyed(R"("table": "t.png", "colors": ["#fff", "#0f0"])", "1") == Colors{red, black, white});
    CHECK_THROWS_WITH(dyed(R"("table": "t.png")", "1"), mentions(R"("by": "rows")"));
}

TEST_CASE("a ramp's tolerance takes in stray colours, and check says how to mend them without one") {
    ArtFolder folder;
    folder.row("a.png", {red, {253, 2, 0}, {252, 0, 0}});
    const std::string ramp = R"("sources": ["a.png"], "ramps": {"c": {"colors": ["#f00"], "swatches": {"b": ["#00f"]})";
    const Look tolerant{folder.import(ramp + R"(, "tolerance": 2}})").asset};
    CHECK(clipPixels(tolerant.dyed("c", "b")) == Colors{blue, blue, {252, 0, 0}});
    CHECK_THAT(allMessages(checkArt(folder.wardrobe(ramp + "}}"))),
               mentions("wardrobe.json' --map '#fc0000=#ff0000,#fd0200=#ff0000' --in-place"));
}

TEST_CASE("a grade is spelt as a colour, a .cube or a table's row") {
    Scratch scratch;
    std::vector<std::filesystem::path> read;
    const auto graded = [&](const std::string& text) { return loadGrade(text, {}, read)(red); };
    const std::string table = scratch.write("t.json", R"({"source": ["#f00"], "a": ["#00f"], "b": ["#0f0"]})").string();
    const std::string cube = scratch.write("n.CUBE", "LUT_1D_SIZE 2\n1 1 1\n0 0 0").string();
    CHECK(graded("#808080:multiply") == Color{128, 0, 0});
    CHECK(graded("#000:0.2:normal") == Color{204, 0, 0});
    CHECK(graded(cube) == Color{0, 255, 255});
    CHECK(graded(cube + ":0.2") == Color{204, 51, 51});
    CHECK(graded(table + ":b") == green);
    CHECK(graded(table + ":1") == blue);
    CHECK_THROWS_WITH(graded(table), mentions("FILE:b"));
    CHECK_THROWS_WITH(graded("#000:60"), mentions("0 to 1"));
    CHECK_THROWS_WITH(graded("#000:mulitply"), mentions("multiply"));
}

}  // namespace celdye::test
