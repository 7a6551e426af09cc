#include "tests/sfml/screen.hpp"
#include "tests/support/lit_art.hpp"
#include "tests/support/map_sketch.hpp"

namespace celdye::test {

TEST_CASE("a batch lights art as the compositor does") {
    detail::Offscreen screen;
    checkLitAsOnCpu([&](const Character& it, const RenderOptions& options) { return screen.render(it, options); });
}

TEST_CASE("a lit map, character and panel are one draw call, and a shading sees them lit") {
    Sketch sketch{{2, 2}, 1};
    addTileset(sketch);
    addTiles(sketch, "ground", 1, {1});
    Batch batch;
    batch.setLighting(Lighting{{255, 255, 0}});
    batch.add(Tilemap{sketch.asset()}, at(1));
    batch.add(Character{prop("w")}, at(0));
    batch.add(Character{panelSketch("www/www/wwr").asset()}, at(3), {.slice = {"panel", Size{2, 2}}});
    CHECK(letters(screenshot(batch, {5, 2})) == "yrgyy/.kyyr");
    CHECK(batch.stats().drawCalls == 1);

    constexpr std::string_view swap = "vec4 shade(vec4 color, float index, vec2 position) { return color.bgra; }";
    batch.setShading(Shading{swap});
    CHECK_THROWS_WITH(screenshot(batch, {2, 1}), mentions("made for other light"));
    batch.setShading(Shading{swap, Lighting::Mode::Smooth});
    CHECK(screenshot(batch, {2, 1}).at(0, 0) == Color{0, 255, 255});
}

}  // namespace celdye::test
