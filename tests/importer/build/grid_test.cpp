#include "tests/importer/art_folder.hpp"
#include "tests/support/image_files.hpp"

namespace celdye::test {

using namespace paint;

namespace {

constexpr Color magenta{255, 0, 255};

/// The colour of that cell of a `numberedSheet`.
constexpr Color cellColor(int cell) {
    return {static_cast<std::uint8_t>(cell % 256), static_cast<std::uint8_t>(cell / 256), 9};
}

/// One pixel in the corner of each cell tells its number.
detail::Bytes numberedSheet(Size count, Size cell = {1, 1}) {
    Picture sheet{{count.width * cell.width, count.height * cell.height}};
    for (int i = 0; i < count.width * count.height; ++i)
        sheet.at(i % count.width * cell.width, i / count.width * cell.height) = cellColor(i);
    return detail::encodePng(sheet);
}

std::vector<int> cellsPlayed(const Look& look, std::string_view clip) {
    std::vector<int> cells;
    for (const Color pixel : clipPixels(look, clip))
        if (pixel.a != 0) cells.push_back(pixel.r + 256 * pixel.g);
    return cells;
}

}  // namespace

TEST_CASE("margin and spacing are left out of the cells, however the sheet ends") {
    ArtFolder art;
    const auto cut = [&](const std::vector<Colors>& rows) {
        art.png("a.png", rows);
        return clipPixels(
            Look{art.import(R"("sheets": {"grid": [2, 1], "margin": [1, 0], "spacing": [2, 0]}, "sources": ["a.png"])")
                     .asset});
    };
    const Colors cells{red, green, blue, red};
    CHECK(cut({{black, red, green, black, black, blue, red, black}}) == cells);
    CHECK(cut({{black, red, green, black, black, blue, red}}) == cells);
    CHECK(cut({{black, red, green, black, black, blue, red, black, black, black}}) == cells);
    CHECK_THROWS_WITH(cut({Colors(9, red)}), mentions("a.png: a sheet of 9x1 does not divide into cells of 2x1 with"));
}

TEST_CASE("the key colour is transparent, with a palette or without") {
    ArtFolder art;
    art.row("direct.png", {magenta, red, magenta});
    art.write("indexed.png", indexedPng({3, 1}, detail::Bytes{0, 1, 0}, Colors{magenta, red}));
    for (const char* file : {"direct.png", "indexed.png"}) {
        const AssetPtr asset = importAsset(art / file, {.sheets = {.grid = Size{1, 1}, .key = magenta}});
        CHECK(clipPixels(Look{asset}) == Colors{transparent, red});
        CHECK(asset->frameCount() == 2);
    }
}

TEST_CASE("listed cells play in their order, with their flips and durations") {
    ArtFolder art;
    art.write("a.png", numberedSheet({3, 2}, {2, 2}));
    const AssetPtr asset = art.import(R"("sources": ["a.png"], "sheets": {"grid": [2, 2], "duration": 10, "clips": {
        "walk": [0, "2-4", "2-1"],
        "turn": {"cells": [{"cell": 5, "flip": "x", "duration": 7}, {"cell": 5, "flip": "y"}], "duration": 20, "repeat": 1}}})")
                               .asset;
    CHECK(cellsPlayed(Look{asset}, "walk") == std::vector{0, 2, 3, 4, 2, 1});
    CHECK(asset->duration("walk") == std::chrono::milliseconds{60});
    CHECK(asset->duration("turn") == std::chrono::milliseconds{27});
    CHECK(asset->clip("turn").repeat == 1);
    Colors flipped(8, transparent);
    flipped[1] = flipped[6] = cellColor(5);
    CHECK(clipPixels(Look{asset}, "turn") == flipped);
}

TEST_CASE("an event of a clip that several sheets share happens once") {
    ArtFolder art;
    art.row("body.png", {red, red});
    art.row("hat.png", {blue, blue});
    const AssetPtr asset = art.import(R"("sources": ["body.png", "hat.png"],
        "sheets": {"grid": [1, 1], "clips": {"walk": [0, {"cell": 1, "events": ["step"]}]}})")
                               .asset;
    CHECK(asset->frameEvents(0).empty());
    CHECK(asset->frameEvents(1).size() == 1);
}

TEST_CASE("a row ends at the last cell in which any layer draws") {
    ArtFolder art;
    const Colors empty(4, transparent);
    art.png("hat.png", {{blue, transparent, transparent, transparent}, empty});
    art.png("body.png", {{red, transparent, red, transparent}, empty});
    const AssetPtr asset =
        art.import(R"("sheets": {"grid": [1, 1], "rows": ["walk", "spare"]}, "sources": ["hat.png", "body.png"])")
            .asset;
    CHECK(clipPixels(Look{asset}, "walk") == Colors{red, transparent, red});
    CHECK(clipPixels(Look{asset}, "spare") == Colors{transparent});
    CHECK(asset->frameCount() == 4);
}

TEST_CASE("bad cells are refused by file, clip and cell") {
    ArtFolder art;
    art.row("a.png", {red, red});
    const auto with = [&](std::string_view cells) {
        return art.import(
            fmt::format(R"("sources": ["a.png"], "sheets": {{"grid": [1, 1], "clips": {{"dash": {}}}}})", cells));
    };
    CHECK_THROWS_WITH(with(R"(["1-2"])"), mentions(R"(a.png: clip "dash": cell 2 is past the sheet)"));
    CHECK_THROWS_WITH(with(R"(["1..2"])"), mentions(R"(clip "dash": line 1: "1..2" is not a cell)"));
    CHECK_THROWS_WITH(with("[]"), mentions("no cells"));
    CHECK_THROWS_WITH(with(R"([{"cell": 0, "flip": "h"}])"), mentions(R"("x", "y" or "xy")"));
    CHECK_THROWS_WITH(with(R"({"cells": [0, 1], "repeat": 65535})"), mentions("limit"));
}

TEST_CASE("the lpc layout has the clips that the sheet is long enough for, however wide it is") {
    ArtFolder art;
    const auto open = [&](Size count) {
        return importAsset(art.write("a.png", numberedSheet(count, {8, 8})),
                           {.sheets = {.grid = Size{8, 8}, .layout = "lpc"}});
    };
    const AssetPtr classic = open({13, 21});
    CHECK(cellsPlayed(Look{classic}, "walk_down") == std::vector{131, 132, 133, 134, 135, 136, 137, 138});
    CHECK_FALSE(classic->findClip("climb"));
    CHECK(cellsPlayed(Look{open({24, 66})}, "idle_left") == std::vector{23 * 24, 23 * 24, 23 * 24 + 1});
    CHECK_THROWS_WITH(open({9, 4}), mentions("9 columns"));
}

TEST_CASE("the rpg-maker layout reads one character, or eight as the items of a slot") {
    ArtFolder art;
    const auto open = [&](const char* name, Size count) {
        return Look{importAsset(art.write(name, numberedSheet(count, {16, 16})), {.sheets = {.layout = "rpg-maker"}})};
    };
    CHECK(cellsPlayed(open("!$door.png", {3, 4}), "walk_left") == std::vector{4, 5, 4, 3});
    CHECK(cellsPlayed(open("unmarked.png", {3, 4}), "walk_left") == std::vector{4, 5, 4, 3});
    const Look eight = open("people.png", {12, 8});
    CHECK(cellsPlayed(eight, "stand_up") == std::vector{37});
    CHECK(cellsPlayed(eight.wearing("character", "6"), "walk_down") == std::vector{52, 53, 52, 51});
}

TEST_CASE("a layout can be a file, and the keys beside it override it") {
    ArtFolder art;
    art.write("a.png", numberedSheet({2, 2}));
    art.write("mine.json", R"({"count": [2, 2], "duration": 5, "clips": {"hop": [3, 0]}})");
    const ImportResult result =
        art.import(R"("sheets": {"layout": "mine.json", "duration": 30}, "sources": ["a.png"])");
    CHECK(cellsPlayed(Look{result.asset}, "hop") == std::vector{3, 0});
    CHECK(result.asset->duration("hop") == std::chrono::milliseconds{60});
    CHECK(std::ranges::count(result.files, art / "mine.json") == 1);
    CHECK_THROWS_WITH(art.import(R"("sheets": {"layout": "lcp"}, "sources": ["a.png"])"), mentions(R"(mean "lpc")"));
}

TEST_CASE("numbered files are the frames of a clip, in the order of their numbers") {
    ArtFolder art;
    art.row("walk_up_10.png", {blue});
    art.row("walk_up_2.png", {green});
    art.row("walk_up_01.png", {red});
    art.row("idle_0.png", {black});
    art.row("walk_preview.png", {black});
    const std::string keys = R"("sources": [{"layer": "body", "files": "{clip}_{frame}.png", "duration": 50}])";
    const AssetPtr asset = art.import(keys).asset;
    CHECK(asset->clips().size() == 2);
    CHECK(clipPixels(Look{asset}, "walk_up") == Colors{red, green, blue});
    CHECK(asset->duration("walk_up") == std::chrono::milliseconds{150});

    art.row("walk_up_002.png", {green});
    CHECK_THROWS_WITH(art.import(keys), mentions(R"(walk_up_2.png are both frame 2 of clip "walk_up")"));
}

TEST_CASE("a layer that is named after {frame} keeps it as an ordinary word") {
    ArtFolder art;
    art.row("round.png", {red});
    const AssetPtr asset = art.import(R"("sources": [{"layer": "glasses/{frame}", "files": "{frame}.png"}])").asset;
    CHECK(clipPixels(Look{asset}.wearing("glasses", "round")) == Colors{red});
}

}  // namespace celdye::test
