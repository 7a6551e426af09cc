#include <celdye/tilemap.hpp>

#include "runtime/asset/make_asset.hpp"
#include "runtime/support/read_file.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/memory_files.hpp"
#include "tests/support/pictures.hpp"
#include "tests/support/scratch.hpp"
#include "tests/support/sprite_file.hpp"

namespace celdye::test {
namespace {

using namespace std::chrono_literals;
using ChunkType = SpriteFile::ChunkType;
using CelType = SpriteFile::CelType;
using Pixels = std::vector<Color>;

using namespace paint;

ImportResult importBytes(const detail::Bytes& bytes) {
    MemoryFiles files;
    files.add("sprite.aseprite", bytes);
    return files.import("sprite.aseprite");
}

AssetPtr assetOf(const SpriteFile& sprite) { return importBytes(sprite.bytes()).asset; }

/// Frames last 100 ms unless a test says otherwise.
Pixels drawn(const SpriteFile& sprite, int frame = 0) {
    Character character{assetOf(sprite)};
    character.play("default");
    character.seek(frame * 100ms);
    const Picture picture = render(character);
    return {picture.pixels().begin(), picture.pixels().end()};
}

Fields tagFields(std::string_view name, int from, int to, int direction = 0, int repeat = 0) {
    return Fields{}.word(from).word(to).byte(direction).word(repeat).zeros(6).color(blue).string(name);
}

}  // namespace

TEST_CASE("the hero's .aseprite file and its export give the same asset") {
    detail::Art fromFile = detail::artOf(*importAsset(heroFile("hero.aseprite")));
    const detail::Art fromExport = detail::artOf(*importAsset(heroFile("hero.json")));
    for (Layer& layer : fromFile.layers) layer.visible = true;  // An export does not record it.
    CHECK(fromFile.layers == fromExport.layers);
    CHECK(fromFile.clips == fromExport.clips);
    CHECK(fromFile.slices == fromExport.slices);
    CHECK(fromFile.palettes == fromExport.palettes);
    CHECK((fromFile.images == fromExport.images));
    CHECK((fromFile == fromExport));
}

TEST_CASE("raw, compressed and linked cels draw, also partly off the canvas") {
    SpriteFile sprite;
    sprite.layer("art").cel({.position = {-1, 0}}, {red, green}).userText("event:step");
    sprite.frame().cel({.position = {1, 0}}, CelType::Raw, Fields{}.word(1).word(1).color(blue));
    sprite.frame().cel({}, CelType::Linked, Fields{}.word(0));
    CHECK(drawn(sprite, 0) == Pixels{green, transparent});
    CHECK(drawn(sprite, 1) == Pixels{transparent, blue});
    CHECK(drawn(sprite, 2) == Pixels{red, green});
    CHECK(assetOf(sprite)->frameEvents(2).size() == 1);
}

TEST_CASE("greyscale pixels keep their alpha") {
    SpriteFile sprite{{.bitsPerPixel = 16}};
    CHECK(drawn(sprite.layer("art").cel({}, {2, 1}, {9, 255, 200, 40})) == Pixels{{9, 9, 9}, {200, 200, 200, 40}});
}

TEST_CASE("the transparent index is a colour on a background layer, which no z-index gets beneath") {
    SpriteFile sprite{{.bitsPerPixel = 8, .transparentIndex = 1}};
    sprite.palette({red, green, blue}).layer("back", {.flags = 9, .opacity = 0}).layer("front");
    sprite.cel({}, {2, 1}, {1, 0}).cel({.layer = 1, .zIndex = -9}, {2, 1}, {1, 2});
    sprite.frame().cel({}, {2, 1}, {0, 0}).cel({.layer = 1}, {2, 1}, {1, 1});
    CHECK(drawn(sprite, 0) == Pixels{green, blue});
    CHECK(drawn(sprite, 1) == Pixels{red, red});
}

TEST_CASE("a palette chunk recolours its frame and the later ones, linked cels too") {
    SpriteFile sprite{{.bitsPerPixel = 8}};
    sprite.palette({transparent, red, green}).layer("art").cel({}, {2, 1}, {1, 2});
    sprite.frame().cel({}, CelType::Linked, Fields{}.word(0)).palette({blue}, 2);
    sprite.frame().cel({}, CelType::Linked, Fields{}.word(0));
    CHECK(drawn(sprite, 0) == Pixels{red, green});
    CHECK(drawn(sprite, 1) == Pixels{red, blue});
    CHECK(drawn(sprite, 2) == Pixels{red, blue});
}

TEST_CASE("old palette chunks are read, unless there is a new one") {
    const Fields twoColors = Fields{}.word(1).byte(1).byte(2).raw(detail::Bytes{63, 0, 0, 0, 0, 63});
    SpriteFile sprite{{.bitsPerPixel = 8}};
    sprite.layer("art").cel({}, {2, 1}, {1, 2});
    CHECK(drawn(sprite.chunk(ChunkType::OldPalette6Bit, twoColors)) == Pixels{red, blue});
    CHECK(drawn(sprite.chunk(ChunkType::OldPalette, twoColors)) == Pixels{{63, 0, 0}, {0, 0, 63}});
    sprite.palette({red, green, green});
    CHECK(drawn(sprite.chunk(ChunkType::OldPalette, twoColors)) == Pixels{green, green});
}

TEST_CASE("old files have no layer opacity, and one duration in the header") {
    SpriteFile sprite{{.flags = 0, .pixelRatio = {2, 1}}};
    sprite.layer("art", {.opacity = 0}).cel({}, {red}).chunk(ChunkType{0x7777}, Fields{}.zeros(5)).frame(0);
    CHECK(drawn(sprite)[0] == red);
    CHECK(assetOf(sprite)->frameDuration(1) == 70ms);
    CHECK(assetOf(sprite)->pixelRatio() == Size{2, 1});
}

TEST_CASE("reference layers are not drawn") {
    SpriteFile sprite;
    CHECK(drawn(sprite.layer("photo", {.flags = 65}).cel({}, {red}))[0] == transparent);
}

TEST_CASE("a group has its own opacity and blend mode only when the header says so") {
    const bool composed = GENERATE(false, true);
    SpriteFile sprite{{.flags = composed ? 3 : 1}};
    sprite.layer("base").layer("group", {.type = 1, .blend = BlendMode::Multiply, .opacity = 128});
    sprite.layer("under", {.depth = 1}).layer("over", {.depth = 1});
    sprite.cel({}, {white}).cel({.layer = 2}, {red, red}).cel({.layer = 3}, {blue, blue});
    CHECK(drawn(sprite) ==
          (composed ? Pixels{blend(white, blue, BlendMode::Multiply, 128), {0, 0, 255, 128}} : Pixels{blue, blue}));
}

TEST_CASE("a z-index leaves its group only when groups are not composed") {
    const bool composed = GENERATE(false, true);
    SpriteFile sprite{{.flags = composed ? 3 : 1}};
    sprite.layer("group", {.type = 1}).layer("lifted", {.depth = 1}).layer("sibling", {.depth = 1}).layer("top");
    sprite.cel({.layer = 1, .zIndex = 5}, {red, red}).cel({.layer = 2}, {green, green}).cel({.layer = 3}, {blue});
    CHECK(drawn(sprite) == Pixels{composed ? blue : red, red});
}

TEST_CASE("tilemaps draw their tiles flipped") {
    const auto [flags, expected] =
        GENERATE(std::pair{0x00, Pixels{red, green, blue, white}}, std::pair{0x80, Pixels{green, red, white, blue}},
                 std::pair{0x40, Pixels{blue, white, red, green}}, std::pair{0x20, Pixels{red, blue, green, white}},
                 std::pair{0xa0, Pixels{blue, red, white, green}});
    SpriteFile sprite{{.canvas = {2, 2}, .bitsPerPixel = 8}};
    sprite.palette({transparent, red, green, blue, white}).tileset(0, {2, 2}, 2, {0, 0, 0, 0, 1, 2, 3, 4});
    sprite.layer("map", {.type = 2}).tiles({.position = {-2, 0}}, {3, 1}, {0, std::int64_t{flags} << 24 | 1, 99});
    CHECK(drawn(sprite) == expected);
}

TEST_CASE("tilemaps stay tiles, with their user data, and end at the canvas") {
    SpriteFile sprite{{.canvas = {4, 1}, .bitsPerPixel = 8}};
    sprite.palette({transparent, red, green}).tileset(0, {2, 1}, 2, {0, 0, 1, 2});
    sprite.userText("outdoors").userText("").userText("wall");
    sprite.layer("map", {.type = 2}).layer("spare", {.type = 2}).tiles({.position = {3, 0}}, {1, 1}, {1});
    Tilemap map{assetOf(sprite)};
    CHECK(map.asset()->tileset("set").userData.text == "outdoors");
    const MapTile wall = map.tileAt(map.cellAt({3, 0}));
    CHECK(map.userData(wall).text == "wall");
    CHECK(map.cells() == Rect{-1, 0, 3, 1});
    map.setTile({-1, 0}, wall);
    map.setTile({1, 0}, {.tileset = wall.tileset, .index = 1, .flipX = true}, "spare");
    const Picture picture = render(map, {.area = Rect{-1, 0, 6, 1}});
    CHECK(Pixels{picture.pixels().begin(), picture.pixels().end()} ==
          Pixels{transparent, green, transparent, green, red, transparent});

    sprite.frame().tiles({}, {1, 1}, {7});
    CHECK_THROWS_WITH(assetOf(sprite), mentions(R"(layer "map": tile 7 is past the tileset "set")"));
}

TEST_CASE("a tilemap takes the memory of its tiles, and not of its pixels") {
    SpriteFile sprite{{.canvas = {16'384, 16'384}}};
    sprite.tileset(0, {64, 64}, 2, detail::Bytes(std::size_t{2} * 64 * 64 * 4, 255)).layer("map", {.type = 2});
    sprite.packedTiles({}, {256, 256}, detail::deflate(detail::Bytes(std::size_t{256} * 256 * 4)));
    MemoryFiles files;
    files.add("a.aseprite", sprite.bytes());
    CHECK(importAsset("a.aseprite", {.files = &files, .maxPixelBytes = 400'000})->tilesets().size() == 1);
}

TEST_CASE("user data reaches the sprite, layers, tags, slices and cels") {
    SpriteFile sprite;
    sprite.palette({red}).userText("sprite").layer("art").userText("layer");
    sprite.chunk(ChunkType::Tags, Fields{}
                                      .word(3)
                                      .zeros(8)
                                      .raw(tagFields("a", 0, 0).bytes)
                                      .raw(tagFields("b", 0, 9).bytes)
                                      .raw(tagFields("gone", 5, 9).bytes));
    sprite.userText("first").userText("second");
    sprite.chunk(ChunkType::Slice, Fields{}
                                       .dwords({2, 3, 0})
                                       .string("box")
                                       .dwords({0, 1, 2, 3, 4, 1, 1, 1, 2, 5, 6})
                                       .dwords({1, 1, 2, 3, 4, 0, 0, 0, 0, INT32_MIN, INT32_MIN}));
    sprite.userText("slice").cel({}, {transparent}).userText("cel").frame();

    const ImportResult result = importBytes(sprite.bytes());
    const Asset& asset = *result.asset;
    CHECK(asset.userData().text == "sprite");
    CHECK(asset.layer("art").userData.text == "layer");
    CHECK(asset.clip("b").userData.text == "second");
    CHECK(asset.clip("b").frames == std::vector{0, 1});
    CHECK(asset.clips()[0].name == "b");
    CHECK(asset.celUserData(0, "art").text == "cel");
    CHECK(asset.slices()[0] ==
          Slice{"box", {{0, {1, 2, 3, 4}, Rect{1, 1, 1, 2}, Point{5, 6}}, {1, {1, 2, 3, 4}}}, {.text = "slice"}});
    REQUIRE(result.warnings.size() == 1);
    CHECK_THAT(result.warnings[0].message, mentions("\"gone\""));
}

TEST_CASE("nested properties are named by path, and an extension's go under its name") {
    Fields data;
    data.dword(6).color(green).dwords({0, 2, 0, 4});
    data.string("solid").word(1).byte(1).string("target").word(14).dwords({3, -4});
    data.string("stats").word(18).dword(1).string("speed").word(10).dword(0x18000);
    data.string("path").word(17).dword(2).word(0).word(2).byte(-1).word(13).string("home");
    data.dwords({7, 1}).string("key").word(5).word(65535);
    SpriteFile sprite;
    sprite.chunk(ChunkType::ExternalFiles, Fields{}.dword(1).zeros(8).dword(7).byte(2).zeros(7).string("a/tool"));
    sprite.layer("art").chunk(ChunkType::UserData, data);

    using Whole = std::int64_t;
    CHECK(assetOf(sprite)->layer("art").userData == UserData{"",
                                                             green,
                                                             {{"solid", true},
                                                              {"target.x", Whole{3}},
                                                              {"target.y", Whole{-4}},
                                                              {"stats.speed", 1.5},
                                                              {"path.0", Whole{-1}},
                                                              {"path.1", std::string{"home"}},
                                                              {"a/tool.key", Whole{65535}}}});
}

TEST_CASE("a sprite past a limit is refused with the limit") {
    CHECK_THROWS_WITH(assetOf(SpriteFile{{.canvas = {16'385, 1}}}), mentions("16384"));
    SpriteFile deep;
    for (int depth = 0; depth < 70; ++depth) deep.layer("group", {.type = 1, .depth = depth});
    CHECK_THROWS_WITH(assetOf(deep), mentions("limit of 64"));
    SpriteFile boastful;
    CHECK_THROWS_WITH(assetOf(boastful.layer("art").cel({}, {65'535, 65'535}, {0})), mentions("damaged"));
}

TEST_CASE("an .aseprite file that is cut short is refused") {
    SpriteFile sprite;
    const detail::Bytes whole = sprite.palette({red}).layer("art").cel({}, {red}).frame().cel({}, {blue}).bytes();
    REQUIRE_NOTHROW(importBytes(whole));
    for (std::size_t size = 0; size < whole.size(); ++size)
        CHECK_THROWS_AS(importBytes({whole.data(), whole.data() + size}), Error);
}

TEST_CASE("splitting an .aseprite file into chunks and joining them gives the same bytes") {
    const detail::Bytes hero = detail::readFile(heroFile("hero.aseprite"));
    CHECK((detail::aseprite::joinFile(detail::aseprite::splitFile(hero)) == hero));
}

}  // namespace celdye::test
