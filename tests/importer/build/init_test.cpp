#include <celdye/init.hpp>

#include "runtime/support/read_file.hpp"
#include "tests/importer/art_folder.hpp"

namespace celdye::test {
namespace {

using namespace paint;

struct Started {
    AssetPtr asset;
    std::string warnings;
};

Started startWardrobe(const ArtFolder& art) {
    const Warnings warnings = writeStartingWardrobe(std::vector{art.path()}, art / "wardrobe.json").warnings;
    return {importAsset(art / "wardrobe.json"), allMessages(warnings)};
}

Colors layerPixels(const AssetPtr& asset, std::string_view layer, std::string_view clip) {
    return clipPixels(Look{asset}.showingOnly(std::vector{asset->layerId(layer)}), clip);
}

}  // namespace

TEST_CASE("init uses art of every format and at every depth") {
    ArtFolder art;
    art.row("walk.png", {white});
    art.row("hat/cap/walk.png", {red});
    art.row("hat/hood/tall/walk.PNG", {green});
    art.write("hat/crown/walk.aseprite", detail::readFile(CELDYE_SOURCE_DIR "/samples/starter/slime/slime.aseprite"));
    art.row("held/axe.png", {blue});
    art.write("credits.json", R"({"artist": "someone"})");
    const auto [asset, warnings] = startWardrobe(art);
    CHECK_THAT(warnings, !mentions("left out"));
    const auto shows = [&, &whole = asset](std::string_view layer, std::string_view clip, Color color) {
        return std::ranges::count(layerPixels(whole, layer, clip), color) > 0;
    };
    CHECK(shows(asset->layers()[0].path, "walk", white));
    CHECK(shows("hat/cap", "walk", red));
    CHECK(shows("hood/tall", "walk", green));
    CHECK(shows("held/axe", "default", blue));
    CHECK(asset->slot("hat").items.size() == 2);
}

TEST_CASE("init lists each image that it leaves out, with the reason") {
    ArtFolder art;
    art.row("hat/cap/walk.png", {red});
    art.row("hat/hood/idle.png", {green});
    art.write("hat/hood/walk.png", "");
    art.write("hat/cap/sketch.psd", "8BPS");
    art.row("hat/b\xe9ret/walk.png", {blue});
    for (const char* name : {"hero.aseprite", "hero.json", "hero.png"})
        art.write(name, detail::readFile(heroFile(name)));
    const auto [asset, warnings] = startWardrobe(art);
    for (const std::string& report : {warnings, art.readText("wardrobe.json")})
        CHECK_THAT(report, mentions("hood/walk.png") && mentions("is empty") && mentions("sketch.psd") &&
                               mentions("xe9ret") && mentions("not UTF-8") && mentions("hero.aseprite has the same") &&
                               mentions("the sheet of hero.json"));
    CHECK(std::ranges::count(layerPixels(asset, "hat/cap", "walk"), red) == 1);
    CHECK(std::ranges::count(layerPixels(asset, "hat/hood", "idle"), green) == 1);
}

TEST_CASE("names that differ in Unicode form or in the case of any letter find the same file") {
    ArtFolder art;
    art.row("\u0428\u041b/be\u0301ret.png", {red});
    const std::string source = GENERATE("{\"layer\": \"hat/{item}\", \"files\": \"\u0448\u043b/{item}.png\"}",
                                        "{\"layer\": \"hat/be\u0301ret\", \"files\": \"\u0448\u043b/B\u00c9RET.png\"}");
    const AssetPtr asset = art.import(fmt::format(R"("sources": [{}])", source)).asset;
    CHECK(clipPixels(Look{asset}.wearing("hat", "b\u00e9ret")) == Colors{red});

    std::string saved = Look{asset}.wearing("hat", "b\u00e9ret").save();
    saved.replace(saved.find("\u00e9"), 2, "e\u0301");
    Warnings warnings;
    CHECK(clipPixels(Look::restore(asset, saved, warnings)) == Colors{red});
    CHECK(warnings.empty());
}

}  // namespace celdye::test
