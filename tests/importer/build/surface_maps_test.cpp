#include <celdye/import_look.hpp>

#include "tests/importer/art_folder.hpp"
#include "tests/support/sprite_file.hpp"

namespace celdye::test {
namespace {

constexpr Color rightwards{255, 128, 128};
constexpr Color leftwards{1, 128, 128};
constexpr Color upwards{128, 255, 128};

/// Its pixels with no light but a low sun.
Colors inSunFrom(Vec2 side, const Look& look, const char* clip = nullptr) {
    Character character{look};
    if (clip != nullptr) character.play(clip);
    const Light sun{.position = side, .height = 0, .kind = Light::Kind::Directional};
    return shownPixels(render(character, {.lighting = Lighting{paint::black, {sun}}}));
}

}  // namespace

TEST_CASE("companion layers become their layer's maps, and leave the layers and the palette") {
    SpriteFile sprite{{.canvas = {3, 1}}};
    sprite.layer("body").layer("body: Normal", {.flags = 0}).layer("body:emissive");
    sprite.cel({0}, {white, white, paint::red})
        .cel({1}, {rightwards, upwards, leftwards})
        .cel({2, {2, 0}}, {paint::blue});
    const AssetPtr asset = importAsset(Scratch{}.write("a.aseprite", sprite.bytes()));
    CHECK(asset->layers().size() == 1);
    CHECK(std::ranges::count(asset->palette(), rightwards) == 0);
    CHECK(inSunFrom({1, 0}, Look{asset}) == Colors{white, paint::black, paint::red});
    CHECK(inSunFrom({0, -1}, Look{asset}) == Colors{paint::black, white, paint::red});
}

TEST_CASE("a companion group has a map for each item, and a z-index still passes the same layers") {
    SpriteFile sprite{{.canvas = {1, 1}}};
    sprite.layer("body").layer("hat:normal", {.type = 1}).layer("cap", {.depth = 1}).layer("hood", {.depth = 1});
    sprite.layer("hat", {.type = 1}).layer("cap", {.depth = 1}).layer("hood", {.depth = 1});
    sprite.cel({.zIndex = 5}, {paint::red})
        .cel({2}, {rightwards})
        .cel({3}, {leftwards})
        .cel({5}, {white})
        .cel({6}, {white});
    const Look look{importAsset(Scratch{}.write("a.aseprite", sprite.bytes()))};
    CHECK(inSunFrom({1, 0}, look.showing("body", false).wearing("hat", "cap")) == Colors{white});
    CHECK(inSunFrom({1, 0}, look.wearing("hat", "hood")) == Colors{paint::black});
    CHECK(inSunFrom({-1, 0}, look.wearing("hat", "hood")) == Colors{white});
    CHECK(clipPixels(look.wearing("hat", "cap")) == Colors{paint::red});
}

TEST_CASE("a sheet's maps lie beside it, are no items, and are flipped with its cells") {
    ArtFolder folder;
    folder.row("hat/cap.png", {white, white});
    folder.row("hat/cap.normal.png", {rightwards, upwards});
    const ImportResult imported = folder.import(R"("sources": [{"files": "hat/{item}.png", "layer": "hat/{item}"}],
        "sheets": {"grid": [2, 1], "clips": {"right": [0], "left": [{"cell": 0, "flip": "x"}]}})");
    REQUIRE(imported.asset->slot("hat").items.size() == 1);
    const Look look = Look{imported.asset}.wearing("hat", "cap");
    CHECK(inSunFrom({1, 0}, look, "right") == Colors{white, paint::black});
    CHECK(inSunFrom({-1, 0}, look, "left") == Colors{paint::black, white});

    folder.row("hat/cap.emissive.png", {white});
    CHECK_THROWS_WITH(importAsset(folder / "hat/cap.png"),
                      mentions("the emissive map cap.emissive.png is 1x1, but cap.png is 2x1"));
}

TEST_CASE("a wardrobe can name any file as a layer's map") {
    ArtFolder folder;
    folder.row("body.png", {white, white});
    folder.row("body_n.png", {leftwards, rightwards});
    const std::string_view keys =
        R"("sources": [{"files": "body.png", "layer": "body"}, {"files": "body_n.png", "layer": "body:normal"}])";
    const AssetPtr asset = importLook(folder.wardrobe(keys), {[](const AssetPtr& it) { return Look{it}; }}).asset;
    CHECK(asset->layers().size() == 1);
    CHECK(asset->palette().size() == 1);
    CHECK(inSunFrom({1, 0}, Look{asset}) == Colors{paint::black, white});
    folder.row("body_n.png", {leftwards});
    CHECK_THROWS_WITH(folder.import(keys), mentions("body_n.png is 1x1") && mentions("body.png is 2x1"));
}

TEST_CASE("a companion tilemap's tileset is the map of its layer's, and turns with each tile") {
    SpriteFile sprite{{.canvas = {2, 1}}};
    sprite.tileset(0, {1, 1}, 2, Fields{}.color(transparent).color(white).bytes);
    sprite.tileset(1, {1, 1}, 2, Fields{}.color(transparent).color(rightwards).bytes);
    sprite.layer("ground", {.type = 2}).layer("ground:normal", {.type = 2, .tileset = 1});
    sprite.tiles({0}, {2, 1}, {1, 0x80000001});
    const AssetPtr asset = importAsset(Scratch{}.write("a.aseprite", sprite.bytes()));
    CHECK(std::ranges::count(asset->palette(), rightwards) == 0);
    CHECK(inSunFrom({1, 0}, Look{asset}) == Colors{white, paint::black});
}

}  // namespace celdye::test
