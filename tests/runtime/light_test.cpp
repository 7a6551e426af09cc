#include <celdye/pack.hpp>
#include <celdye/render.hpp>

#include "tests/support/catch.hpp"
#include "tests/support/sketch.hpp"

#include <algorithm>
#include <cmath>

namespace celdye::test {
namespace {

constexpr Color dark{0, 0, 0};
constexpr detail::Facet facingRight{255, 128, 0};

Light sunFrom(Vec2 side, float height = 0) {
    return {.position = side, .height = height, .kind = Light::Kind::Directional};
}

Color litPixel(const Character& character, const Lighting& lighting, Point at = {}) {
    return render(character, {.area = Rect{at.x, at.y, 1, 1}, .lighting = lighting}).at(0, 0);
}

Sketch dotSketch(char letter, detail::Facet facet = {}) {
    Sketch sketch{{1, 1}, 1};
    sketch.cel("dot", 0, std::string{letter});
    sketch.art.images[0].surface = {facet};
    return sketch;
}

}  // namespace

TEST_CASE("light multiplies a pixel by the ambient and by what each lamp gives it") {
    const Character dot{dotSketch('w').asset()};
    CHECK(litPixel(dot, {{10, 20, 30}}) == Color{10, 20, 30});
    // From 3 aside and 4 above, a flat pixel gets 4/5. Half way to the radius, 3/4 of that is left.
    const Light lamp{.position = {3.5F, 0.5F}, .radius = 6, .color = {255, 0, 100}, .height = 4};
    CHECK(litPixel(dot, {{10, 20, 30}, {lamp}}) == Color{163, 20, 90});
    CHECK(litPixel(dot, {dark, {{.position = {7, 0}, .radius = 6}}}) == dark);
    CHECK(litPixel(dot, {dark, {sunFrom({300, 0}, 400)}}) == Color{204, 204, 204});
    CHECK_THROWS_WITH(litPixel(dot, {dark, {{.radius = 0}}}), mentions("a radius above 0"));
    CHECK_THROWS_WITH(litPixel(dot, {dark, {{.position = {NAN, 0}}}}), mentions("finite"));
}

TEST_CASE("normals follow mirroring, tweaks and packs") {
    Sketch sketch = dotSketch('w', facingRight);
    sketch.clip("right", {0});
    sketch.clip("left", {0}).mirrored = true;
    Character dot{loadPack(makePack(*sketch.asset()))};
    CHECK(litPixel(dot, {dark, {sunFrom({1, 0})}}) == white);
    CHECK(litPixel(dot, {dark, {sunFrom({-1, 0})}}) == dark);
    dot.play("left");
    CHECK(litPixel(dot, {dark, {sunFrom({-1, 0})}}, {-1, 0}) == white);
    dot.play("right");
    dot.tweak("dot", {.angle = 90, .scale = {3, 3}});
    CHECK(litPixel(dot, {dark, {sunFrom({0, 1})}}, {-2, 1}) == white);
    CHECK(litPixel(dot, {dark, {sunFrom({1, 0})}}, {-2, 1}) == dark);
}

TEST_CASE("art with no normal map leans outwards at its edges") {
    Sketch sketch{{9, 9}, 1};
    std::string rows = "wwwwwwwww";
    for (int row = 1; row < 9; ++row) rows += "/wwwwwwwww";
    sketch.cel("block", 0, rows);
    const Picture lit = render(Character{sketch.asset()}, {.lighting = Lighting{dark, {sunFrom({3, 0}, 4)}}});
    CHECK(lit.at(4, 4).r == 204);
    CHECK(lit.at(8, 4).r > 240);
    CHECK(lit.at(0, 4).r == 44);  // The sun is 37 degrees to one side, and it leans 43 to the other.
    CHECK(lit.at(4, 0) == lit.at(4, 8));
}

TEST_CASE("an emissive pixel shows its dyed colour in the dark") {
    Sketch sketch = dotSketch('g', {0, 0, 255});
    sketch.ramp("glow", 'g', "r");
    const Character dot{Look{sketch.asset()}.dyed("glow", "r")};
    CHECK(litPixel(dot, {dark}) == ink('r'));
    CHECK(litPixel(dot, {dark, {}, Lighting::Mode::Ramp}) == ink('r'));
}

TEST_CASE("of more than 32 lights, those that add the least are left out") {
    const Character dot{dotSketch('w').asset()};
    Lighting lighting{dark};
    lighting.lights.push_back({.position = {0.5F, 0.5F}, .color = {0, 0, 9}});
    lighting.lights.resize(32, {.position = {0.5F, 0.5F}, .color = {4, 0, 0}});
    lighting.lights.resize(40, {.position = {900, 0}});
    CHECK(litPixel(dot, lighting) == Color{124, 0, 9});
    lighting.lights.push_back({.position = {0.5F, 0.5F}, .color = {0, 50, 0}});
    CHECK(litPixel(dot, lighting) == Color{124, 50, 0});
}

TEST_CASE("in the ramp mode, light moves a pixel along its own ramp as it is dyed") {
    const std::vector<Color> drawn{{200, 0, 0}, {40, 0, 0}, {250, 80, 80}, {120, 0, 0}, {80, 0, 0}};
    const std::vector<Color> blues{{0, 0, 4}, {0, 0, 1}, {0, 0, 5}, {0, 0, 3}, {0, 0, 2}};
    Sketch sketch = dotSketch('r');
    detail::Palette& palette = sketch.art.palettes[0];
    std::ranges::copy(drawn, palette.colors.begin() + 1);
    palette.colors[6] = {190, 0, 0};  // Nearer than any step of the ramp.
    for (std::uint8_t step = 0; step < 5; ++step)
        palette.rampEntries.push_back({RampId{0}, step, static_cast<std::uint8_t>(step + 1)});
    sketch.dressing.ramps.push_back({"cloth", drawn});
    const Character dot{Look{sketch.asset()}.dyed("cloth", blues)};
    const auto [strength, blue] = GENERATE(std::pair{0.F, 1}, std::pair{0.3F, 1}, std::pair{0.5F, 2},
                                           std::pair{0.75F, 3}, std::pair{1.F, 4}, std::pair{9.F, 5});
    const Light sun{.strength = strength, .kind = Light::Kind::Directional};
    CHECK(litPixel(dot, {dark, {sun}, Lighting::Mode::Ramp}) == Color{0, 0, static_cast<std::uint8_t>(blue)});
}

TEST_CASE("colours of no ramp step to the nearest of their own hue") {
    Sketch sketch = dotSketch('r');
    sketch.art.palettes[0].colors = {transparent, {60, 140, 70}, {110, 50, 60}, {30, 80, 50}};
    CHECK(litPixel(Character{sketch.asset()}, {{190, 190, 190}, {}, Lighting::Mode::Ramp}) == Color{30, 80, 50});
    sketch.art.palettes[0].colors.pop_back();
    CHECK(litPixel(Character{sketch.asset()}, {dark, {}, Lighting::Mode::Ramp}) == Color{60, 140, 70});
    sketch.art.palettes[0].colors = {transparent, {220, 208, 180}, {240, 192, 64}, {104, 176, 76}};
    CHECK(litPixel(Character{sketch.asset()}, {dark, {}, Lighting::Mode::Ramp}) == Color{220, 208, 180});
}

TEST_CASE("a layer with a blend mode is lit once, with the normals of what is beneath") {
    Sketch sketch = dotSketch('w', facingRight);
    sketch.cel("shade", 0, "y").blend = BlendMode::Multiply;
    const Light sun{.position = {1, 0}, .strength = 0.4F, .height = 0, .kind = Light::Kind::Directional};
    CHECK(litPixel(Character{sketch.asset()}, {dark, {sun}}) == Color{102, 102, 0});
}

}  // namespace celdye::test
