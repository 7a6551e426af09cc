#include <celdye/combine.hpp>
#include <celdye/pack.hpp>
#include <celdye/tilemap.hpp>

#include "tests/support/catch.hpp"
#include "tests/support/map_sketch.hpp"

#include <array>
#include <random>

namespace celdye::test {
namespace {

using detail::TileGrid;

/// Three cells by one: `ground` has the path and the green tile, and `top` is empty.
Sketch meadowSketch() {
    Sketch sketch{{6, 2}, 1};
    addTileset(sketch);
    addTiles(sketch, "ground", 3, {1, 2, 0});
    addTiles(sketch, "top", 3, {0, 0, 0});
    sketch.ramp("grass", 'g', "y");
    return sketch;
}

std::string lettersOfMap(const Tilemap& map) { return letters(render(map)); }

}  // namespace

TEST_CASE("a map says which tile is at a place") {
    const Tilemap map{meadowSketch().asset()};
    CHECK(map.cells() == Rect{0, 0, 3, 1});
    CHECK(map.cellAt({3.9F, 1}) == Point{1, 0});
    CHECK(map.cellAt({-0.5F, -2.5F}) == Point{-1, -2});
    CHECK(map.boundsOf({2, 0}) == Rect{4, 0, 2, 2});
    CHECK(map.tileAt({1, 0}) == MapTile{TilesetId{0}, 1});
    CHECK(map.userData(map.tileAt({0, 0})).text == "path");
    for (const Point empty : {Point{2, 0}, {3, 0}, {0, -1}}) CHECK_FALSE(map.tileAt(empty));
    CHECK_FALSE(map.tileAt({0, 0}, "top"));
    CHECK(map.userData({}) == UserData{});
}

TEST_CASE("setting a tile changes that map alone") {
    const AssetPtr asset = meadowSketch().asset();
    Tilemap map{asset};
    const MapTile turned{.tileset = asset->tilesetId("set"), .flipX = true, .flipDiagonal = true};
    map.setTile({2, 0}, turned, "top");
    const Tilemap copy = map;
    map.setTile({0, 0}, {});
    CHECK(map.tileAt({2, 0}, "top") == turned);
    CHECK(lettersOfMap(map) == "..ggbr/..ggyg");
    CHECK(lettersOfMap(copy) == "rgggbr/byggyg");
    CHECK(lettersOfMap(Tilemap{asset}) == "rggg../bygg..");
}

TEST_CASE("a map refuses what it cannot hold, by name") {
    Sketch sketch = meadowSketch();
    sketch.cel("sky", 0, "w");
    Tilemap map{sketch.asset()};
    CHECK_THROWS_WITH(map.setTile({0, 0}, {TilesetId{0}, 4}), mentions("tile 4 is past the tileset \"set\""));
    CHECK_THROWS_WITH(map.setTile({3, 0}, {}), mentions("cell 3,0 is outside the map"));
    CHECK_THROWS_WITH(map.tileAt({0, 0}, "sky"), mentions("\"sky\" has no tiles"));
    CHECK_THROWS_WITH((Tilemap{map.look(), "set", {9000, 9000}}), mentions("limit of 67108864"));
    CHECK_THROWS_WITH((Tilemap{map.look(), "sett", {1, 1}}), mentions("Did you mean \"set\""));
    sketch.art.tileGrids[0].tiles[0] = 5;
    CHECK_THROWS_WITH(sketch.asset(), mentions("a tile is past its tileset"));
}

TEST_CASE("a map is built in code, dyed and hidden by layer") {
    const Look look{meadowSketch().asset()};
    Tilemap built{look, "set", {1, 2}};
    built.setTile({0, 1}, {TilesetId{0}, 0});
    CHECK(lettersOfMap(built) == "../../rg/by");
    built.setLook(look.showing("ground", false).dyed("grass", "y"));
    CHECK(lettersOfMap(built) == "../../ry/by");

    CHECK(lettersOfMap(Tilemap{look.dyed("grass", "y")}) == "ryyy../byyy..");
    CHECK(lettersOfMap(Tilemap{look.showing("ground", false)}) == "....../......");
}

TEST_CASE("tiles animate as their file or the game says, whatever the step") {
    using namespace std::chrono_literals;
    Tilemap map{Look{meadowSketch().asset()}, "set", {1, 1}};
    const MapTile spark{TilesetId{0}, 2};
    map.setTile({0, 0}, spark);
    map.update(99ms);
    CHECK(lettersOfMap(map) == "w./..");
    map.update(1ms + 1000 * 150ms);
    CHECK(lettersOfMap(map) == "gg/gg");
    CHECK(map.tileAt({0, 0}) == spark);
    map.animate(spark, std::array{Tileset::Frame{0, 1s}});
    CHECK(lettersOfMap(map) == "rg/by");
    map.animate(spark, {});
    CHECK(lettersOfMap(map) == "w./..");
    CHECK_THROWS_WITH(map.animate(spark, std::array{Tileset::Frame{9, 1s}}), mentions("tile 9 is past"));
    CHECK_THROWS_WITH(map.animate(spark, std::array{Tileset::Frame{}}), mentions("must last some time"));
}

TEST_CASE("a tile that is larger than its cell stands on it, and overlaps in the map's order") {
    Sketch sketch{{4, 4}, 1};
    addTileset(sketch);
    addTiles(sketch, "ground", 2, {1, 0, 4, 0});
    CHECK(lettersOfMap(Tilemap{sketch.asset()}) == "rg../bb../bb../bb..");
    sketch.art.tileGrids[0].upwards = true;
    CHECK(lettersOfMap(Tilemap{sketch.asset()}) == "rg../by../bb../bb..");
    sketch.art.tileGrids[0].tiles[2] |= TileGrid::flipDiagonal;
    CHECK(lettersOfMap(Tilemap{sketch.asset()}) == "rg../by../bbb./bbb.");
}

TEST_CASE("any part of a map is drawn as that part of the whole") {
    std::mt19937 random{7};  // NOLINT(cert-msc32-c,cert-msc51-cpp)
    const auto below = [&](unsigned count) { return static_cast<int>(random() % count); };
    std::vector<std::uint32_t> tiles(36);
    for (std::uint32_t& tile : tiles) tile = below(2) == 0 ? 0U : (below(4) + 1U) | (below(8) + 0U) << 29;
    Sketch sketch{{12, 12}, 1};
    addTileset(sketch);
    sketch.art.tileSheets[0].places[1].offset = {-3, 2};
    addTiles(sketch, "ground", 6, tiles);
    const Tilemap map{sketch.asset()};
    const Picture whole = render(map, {.area = Rect{-6, -6, 30, 30}});
    for (int round = 0; round < 200; ++round) {
        const Rect area{below(20) - 5, below(20) - 5, below(3) + 1, below(3) + 1};
        Picture part{{area.width, area.height}};
        part.paste(whole, {-6 - area.x, -6 - area.y});
        REQUIRE(letters(render(map, {.area = area})) == letters(part));
    }
}

TEST_CASE("art with tiles is still a character, and goes through packs and add-ons") {
    const AssetPtr asset = meadowSketch().asset();
    CHECK(Character{asset}.contains({1.5F, 1.5F}).value_or(Hit{}).color == ink('y'));
    CHECK(Character{asset}.bounds() == Box{0, 0, 4, 2});
    CHECK(lettersOfMap(Tilemap{loadPack(makePack(*asset))}) == "rggg../bygg..");

    Sketch more{{6, 2}, 1};
    addTileset(more);
    addTiles(more, "extra", 3, {0, 0, 2});
    Warnings warnings;
    Tilemap both{combine(asset, std::array{more.asset()}, warnings)};
    CHECK(lettersOfMap(both) == "rggggg/bygggg");
    CHECK(both.tileAt({2, 0}, "extra") == MapTile{TilesetId{1}, 1});
    CHECK_THROWS_WITH(both.setTile({0, 0}, {TilesetId{0}}, "extra"), mentions("from another file"));
}

}  // namespace celdye::test
