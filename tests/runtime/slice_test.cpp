#include <celdye/render.hpp>

#include "tests/support/catch.hpp"
#include "tests/support/map_sketch.hpp"

namespace celdye::test {
namespace {

std::string panelAt(const Character& character, Size size, bool tiled = false) {
    return letters(render(character, {.slice = {"panel", size, tiled}}));
}

}  // namespace

TEST_CASE("a slice is a sprite of all the layers under it, placed by its pivot") {
    Sketch sketch{{4, 2}, 2};
    sketch.cel("below", 0, "rrrr/gggg");
    sketch.cel("above", 0, "bb", {2, 1});
    sketch.art.slices.push_back({"icon", {{0, {1, 0, 2, 2}, {}, Point{1, 2}}, {1, {}}}});
    Character atlas{sketch.asset()};
    CHECK(letters(render(atlas, {.slice = {"icon"}})) == "rr/gb");
    CHECK(areaOfSlice(atlas, {"icon"}) == Rect{-1, -2, 2, 2});
    CHECK(areaOfSlice(atlas, {"icon", Size{4, 6}}) == Rect{-2, -6, 4, 6});
    CHECK(letters(render(atlas, {.slice = {"icon", Size{4, 2}}})) == "rrrr/ggbb");
    CHECK_THROWS_WITH(render(atlas, {.slice = {"icn"}}), mentions("Did you mean \"icon\""));
    CHECK_THROWS_WITH(render(atlas, {.slice = {"icon", Size{0, 4}}}), mentions("limit"));
    atlas.play(atlas.asset()->timeline());
    atlas.update(std::chrono::milliseconds{100});
    CHECK(letters(render(atlas, {.slice = {"icon"}})) == ".");
}

TEST_CASE("a nine-slice keeps its corners, stretched or tiled, and dyes") {
    Sketch sketch = panelSketch("rgbr/wkyw/rgbr");
    sketch.ramp("edge", 'g', "k");
    Character panel{sketch.asset()};
    CHECK(panelAt(panel, {6, 4}) == "rggbbr/wkkyyw/wkkyyw/rggbbr");
    CHECK(panelAt(panel, {5, 2}) == "rgbbr/rgbbr");
    CHECK(panelAt(panel, {7, 4}, true) == "rgbgbgr/wkykykw/wkykykw/rgbgbgr");
    panel.dye("edge", "k");
    CHECK(panelAt(panel, {5, 2}, true) == "rkbkr/rkbkr");
    CHECK_THROWS_WITH(panelAt(Character{panelSketch("rrrr/rggr/rggr/rrrr").asset()}, {4000, 4000}, true),
                      mentions("pieces of a tiled slice"));
}

TEST_CASE("a nine-slice smaller than its corners keeps their outer pixels") {
    Sketch sketch = panelSketch("rgkkby/rgkkby/wwwwww");
    sketch.art.slices[0].keys[0].center = Rect{2, 1, 2, 1};
    const Character panel{sketch.asset()};
    CHECK(panelAt(panel, {4, 2}) == "rgby/wwww");
    CHECK(panelAt(panel, {3, 1}) == "rgy");
    CHECK(panelAt(panel, {2, 1}) == "ry");
}

TEST_CASE("a slice follows mirroring, and cuts turned layers and tiles") {
    Sketch sketch{{4, 2}, 1};
    addTileset(sketch);
    addTiles(sketch, "ground", 2, {1, 2});
    sketch.cel("stick", 0, "wk");
    sketch.clip("right", {0});
    sketch.clip("left", {0}).mirrored = true;
    sketch.art.slices.push_back({"panel", {{0, {1, 0, 2, 2}}}});
    Character character{sketch.asset()};
    CHECK(panelAt(character, {2, 2}) == "kg/yg");
    character.play("left");
    CHECK(panelAt(character, {2, 2}) == "gk/gy");
    character.play("right");
    character.tweak("stick", {.scale = {2, 1}});
    CHECK(letters(render(character, {.area = Rect{-1, 0, 4, 2}, .slice = {"panel"}})) == ".wk./.yg.");
}

}  // namespace celdye::test
