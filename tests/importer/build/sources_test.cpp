#include <celdye/combine.hpp>
#include <celdye/pack.hpp>

#include "tests/importer/art_folder.hpp"
#include "tests/support/image_files.hpp"
#include "tests/support/sketch.hpp"
#include "tests/support/sprite_file.hpp"

namespace celdye::test {

using namespace paint;

TEST_CASE("patterns name clips and items, which start unworn and skip the clips that they lack") {
    ArtFolder art;
    art.png("body/walk.png", {{red, red}, {green, green}});
    art.png("body/idle.png", {{red}, {green}});
    art.png("Hats/cap/walk.PNG", {{blue, transparent}, {transparent, blue}});
    art.write("Hats/cap/._walk.png", "litter");
    const AssetPtr asset = art.import(R"("sheets": {"grid": [1, 1], "rows": ["up", "down"], "duration": 40},
        "sources": [{"layer": "body", "files": "body/{clip}.png"},
                    {"layer": "hat/{item}", "files": "hats\\{item}\\{clip}.png"}])")
                               .asset;
    const Look capped = Look{asset}.wearing("hat", "cap");
    CHECK(clipPixels(Look{asset}, "walk_up") == Colors{red, red});
    CHECK(clipPixels(capped, "walk_down") == Colors{green, blue});
    CHECK(clipPixels(capped, "idle_up") == Colors{red});
    CHECK(asset->duration("walk_up") == std::chrono::milliseconds{80});
}

TEST_CASE("oversize cells align on their centres, and the feet stay where they are") {
    ArtFolder art;
    art.row("body/idle.png", {red});
    art.row("body/slash.png", {red});
    art.png("sword/slash.png", {{blue, transparent, transparent}, Colors(3, transparent), Colors(3, transparent)});
    const AssetPtr asset = art.import(R"("sources": [{"layer": "sword", "files": "sword/{clip}.png"},
                                                     {"layer": "body", "files": "body/{clip}.png"}])")
                               .asset;
    CHECK(asset->clip("idle").canvas == Rect{0, 0, 1, 1});
    CHECK(asset->clip("slash").canvas == Rect{-1, -1, 3, 3});
    CHECK(asset->clip("slash").pivot == asset->clip("idle").pivot);
    CHECK(clipPixels(Look{asset}, "slash")[4] == red);
}

TEST_CASE("an offset places a source's corner, and the wardrobe's pivot wins") {
    ArtFolder art;
    art.row("body.png", {red, red, red});
    art.row("spot.png", {blue});
    const AssetPtr asset =
        art.import(R"("sources": ["body.png", {"files": "spot.png", "offset": [2, 0]}], "pivot": [0, 1])").asset;
    CHECK(clipPixels(Look{asset}) == Colors{red, red, blue});
    CHECK(asset->clip("default").pivot == Point{0, 1});
}

TEST_CASE("a file with another number of frames follows the first by time") {
    ArtFolder art;
    art.row("body.png", Colors(4, red));
    art.row("cape.png", {green, blue});
    const AssetPtr asset =
        art.import(R"("sheets": {"grid": [1, 1]}, "sources": ["body.png", {"files": "cape.png", "duration": 200}])")
            .asset;
    CHECK(clipPixels(Look{asset}) == Colors{green, green, blue, blue});
}

TEST_CASE("order changes only the clips that it names, mirrored ones too") {
    ArtFolder art;
    art.row("a/go_right.png", {red, red});
    art.row("b/go_right.png", {blue, transparent});
    const AssetPtr asset = art.import(R"("sources": [{"layer": "{part}", "files": "{part}/{clip}.png"}],
        "mirror": {"*_left": "*_right"}, "order": {"*_left": ["b", "a"]})")
                               .asset;
    CHECK(clipPixels(Look{asset}, "go_right") == Colors{blue, red});
    CHECK(clipPixels(Look{asset}, "go_left") == Colors{red, red});
}

TEST_CASE("files of different clips share their layers, and files of one clip keep theirs apart") {
    ArtFolder art;
    art.write("idle.aseprite", SpriteFile{}.layer("body").layer("hat").cel({}, {red}).bytes());
    art.write("slash.aseprite", SpriteFile{}.layer("body").layer("sword").layer("hat").cel({}, {blue}).bytes());
    const AssetPtr shared = art.import(R"("sources": [{"files": "{clip}.aseprite"}])").asset;
    REQUIRE(shared->layers().size() == 3);
    CHECK(shared->layers()[1].path == "sword");
    CHECK_THAT(allMessages(art.import(R"("sources": ["idle.aseprite", "slash.aseprite"])").warnings),
               mentions("body #2"));
}

TEST_CASE("one dye reaches items with their own palettes, past 256 colours in all") {
    ArtFolder art;
    for (std::uint8_t item = 0; item < 3; ++item) {
        Colors pixels(200, red);
        for (std::uint8_t i = 1; i < 200; ++i) pixels[i] = {i, item, 7};
        art.row(fmt::format("top/{}.png", item), pixels);
    }
    const AssetPtr asset = art.import(R"("sources": [{"layer": "top/{item}", "files": "top/{item}.png"}],
        "ramps": {"cloth": {"colors": ["#f00"], "swatches": {"sea": ["#00f"]}}})")
                               .asset;
    const auto item = static_cast<std::uint8_t>(GENERATE(0, 1, 2));
    const Colors pixels = clipPixels(Look{asset}.wearing("top", std::to_string(item)).dyed("cloth", "sea"));
    CHECK(pixels[0] == blue);
    CHECK(pixels[199] == Color{199, item, 7});
}

TEST_CASE("a ramp of indices finds its colours in an RGBA item too") {
    ArtFolder art;
    art.write("body.png", indexedPng({2, 1}, detail::Bytes{1, 0}, Colors{red, red}));
    art.row("hat.png", {transparent, red});
    const std::string ramps = R"("ramps": {"cloth": {"indices": [1], "swatches": {"sea": ["#00f"]}}})";
    CHECK(clipPixels(Look{art.import(R"("sources": ["body.png"],)" + ramps).asset}.dyed("cloth", "sea")) ==
          Colors{blue, red});
    CHECK(clipPixels(Look{art.import(R"("sources": ["body.png", "hat.png"],)" + ramps).asset}.dyed("cloth", "sea")) ==
          Colors{blue, blue});
    CHECK_THROWS_WITH(art.import(R"("sources": ["hat.png"],)" + ramps), mentions("has no palette"));
}

TEST_CASE("a pack as a source keeps its clips, looks, masks and dyes") {
    ArtFolder art;
    const AssetPtr hero = importAsset(heroFile("wardrobe.json"));
    art.write("hero.celdye", makePack(*hero));
    const ImportResult again = art.import(R"("sources": ["hero.celdye"])");
    CHECK(again.warnings.empty());
    CHECK(again.asset->frameEvents(9).size() == hero->frameEvents(9).size());
    const auto dressed = [](const AssetPtr& asset) { return Look{asset, "mage"}.dyed("hat.trim", "white"); };
    CHECK(clipPixels(dressed(again.asset), "walk_left") == clipPixels(dressed(hero), "walk_left"));
}

TEST_CASE("a wardrobe bakes alike on any number of threads, and within one limit on pixels") {
    ArtFolder art;
    for (std::uint8_t i = 0; i < 20; ++i) art.row(fmt::format("hat/{}.png", i), {{i, 0, 0}, red});
    const auto wardrobe = art.wardrobe(R"("sources": [{"layer": "hat/{item}", "files": "hat/{item}.png"}])");
    Progress progress;
    CHECK(makePack(*importAsset(wardrobe, {.threads = 1})) ==
          makePack(*importAsset(wardrobe, {.threads = 4, .progress = &progress})));
    CHECK(progress.done == 20);
    CHECK_THROWS_WITH(importAsset(wardrobe, {.maxPixelBytes = 100}), mentions("limit of 100 bytes"));
}

TEST_CASE(
    "a wardrobe and combine merge alike: a short clip holds under one that ends, and loops under one that does not") {
    const int repeat = GENERATE(1, 0);
    Sketch body{{1, 1}, 4};
    body.cel("body", 0, "k");
    body.cel("hair", 0, "k");
    body.clip("swing", {0, 1, 2, 3}, repeat);
    Sketch cape{{1, 1}, 2};
    cape.cel("cape", 0, "r");
    cape.cel("cape", 1, "b");
    cape.event(1, "flap", "cape");
    cape.clip("swing", {0, 1});

    ArtFolder art;
    art.write("body.celdye", makePack(*body.asset()));
    art.write("cape.celdye", makePack(*cape.asset()));
    Warnings warnings;
    const Color first = ink('r');
    const Color second = ink('b');
    for (const AssetPtr& asset : {art.import(R"("sources": ["body.celdye", "cape.celdye"])").asset,
                                  combine(body.asset(), std::vector{cape.asset()}, warnings)}) {
        CHECK(clipPixels(Look{asset}, "swing") == Colors{first, second, repeat == 0 ? first : second, second});
        CHECK(asset->frameEvents(1).size() == 1);
        CHECK(asset->frameEvents(3).size() == (repeat == 0 ? 1 : 0));
    }
}

}  // namespace celdye::test
