#include "tests/sfml/screen.hpp"

#include <random>

namespace celdye::test {
namespace {

/// A body and armour above a shadow, with a layer on top whose blend mode and opacity the test picks.
Sketch layeredKnight(BlendMode blend = BlendMode::Normal, std::uint8_t opacity = 255) {
    Sketch sketch{{6, 5}, 1};
    sketch.cel("shadow", 0, "ssss", {1, 3});
    sketch.cel("body", 0, "rr/rr/r.", {2, 1});
    sketch.cel("armour", 0, "g", {2, 2});
    detail::Cel& top = sketch.cel("glint", 0, "yy", {3, 1});
    top.blend = blend;
    top.opacity = opacity;
    sketch.ramp("cloth", 'g', "b.");
    return sketch;
}

Picture drawnWith(const Character& character, const DrawOptions& options) {
    Batch batch;
    batch.add(character, at(0), options);
    return screenshot(batch, character.asset()->size());
}

}  // namespace

TEST_CASE("the GPU matches the CPU for every blend mode, fade and flash") {
    detail::Offscreen screen;
    for (int mode = 0; mode <= static_cast<int>(BlendMode::Erase); ++mode) {
        for (const std::uint8_t opacity : std::initializer_list<std::uint8_t>{255, 140}) {
            CAPTURE(mode, opacity);
            Character knight{layeredKnight(static_cast<BlendMode>(mode), opacity).asset()};
            for (const char* swatch : {"b", "."}) {
                knight.dye("cloth", swatch);
                CHECK(largestDifference(screen.render(knight), render(knight)) <= 2);
                CHECK(largestDifference(screen.render(knight, {.opacity = 0.4F}), render(knight, {.opacity = 0.4F})) <=
                      2);
            }
            knight.flash({255, 0, 255, 200}, std::chrono::seconds{1});
            CHECK(largestDifference(screen.render(knight), render(knight)) <= 2);
        }
    }
}

TEST_CASE("the GPU matches the CPU for smooth parts, colour transforms, groups, masks and riders") {
    Sketch sketch{{12, 12}, 1};
    sketch.cel("hole", 0, "wwwww/wwwww/www..", {3, 3});
    sketch.art.layers[0].role = Layer::Role::Mask;
    sketch.placed("a", 0, "w", Matrix::translation({2.25F, 6.5F}) * Matrix::rotation(30));
    sketch.placed("group", 0, "", Matrix::translation({4, 2})).opacity = 200;
    sketch.cel("group/b", 0, "rrr/rrr");
    sketch.cel("group/c", 0, "b/b/b").mask = sketch.layer("hole");
    sketch.art.images[1] = {{2, 1}, detail::PixelFormat::Direct, true, {2, 2}, {200, 100, 0, 255, 0, 50, 250, 90}};
    sketch.art.placements[0].color = {{0.5F, 1.5F, -1, 0.9F}, {20, 0, 255, 0}};
    const Character puppet{sketch.asset()};
    const Character rider{prop("gy")};
    const std::vector<Attachment> riders{{&rider, "group"}};
    CHECK(largestDifference(detail::Offscreen{}.render(puppet, {.attachments = riders}),
                            render(puppet, {.attachments = riders})) <= 3);
}

TEST_CASE("a tint multiplies, and a silhouette is flat") {
    const Character knight{layeredKnight().asset()};
    CHECK(letters(drawnWith(knight, {.tint = ink('g')})) == "....../..kgg./..gk../.skss./......");
    const Picture flat = drawnWith(knight, {.silhouette = ink('b')});
    CHECK(letters(flat) == "....../..bbb./..bb../.?b??./......");
    CHECK(flat.at(1, 3) == Color{0, 0, 255, 100});
}

TEST_CASE("an outline goes around the whole character and not its shadow, in the same draw call") {
    Sketch sketch = layeredKnight();
    sketch.art.palettes[0].colors.back().a = GENERATE(as<std::uint8_t>{}, 100, 255);
    Batch batch;
    if (sketch.art.palettes[0].colors.back().a == 255) batch.setGroundLayers({"shadow"});
    const Character knight{sketch.asset()};
    batch.add(knight, at(0), {.outline = white});
    const Picture picture = screenshot(batch, {6, 5});
    CHECK(batch.stats().drawCalls == 1);

    const std::string expected = "..www./.wryyw/.wgrw./.-r--./..w...";
    const std::string drawn = letters(picture);
    for (std::size_t i = 0; i < expected.size(); ++i)
        if (expected[i] != '-') CHECK(drawn[i] == expected[i]);
    CHECK(picture.at(3, 3).r > 150);
    CHECK(picture.at(4, 3).r == 0);
}

TEST_CASE("masked and faded looks in many colours share their cache entries") {
    const auto renderer = std::make_shared<Renderer>();
    const Look capped = Look{dollSketch().asset()}.wearing("hat", "cap");
    Batch batch{renderer};
    for (std::uint8_t i = 0; i < 100; ++i) {
        const Character character{capped.dyed("cloth", std::vector{Color{i, 0, 0}})};
        batch.add(character, at(0));
        batch.add(character, at(0), {.tint = {255, 255, 255, 99}});
    }
    CHECK(renderer->stats().cacheEntries == 1);
}

TEST_CASE("the cache stays within its budget") {
    const auto renderer = std::make_shared<Renderer>(RendererOptions{.cacheBytes = 4000});
    const Look look{layeredKnight(BlendMode::Multiply).asset()};
    Batch batch{renderer};
    for (int i = 0; i < 256; ++i) {
        const Character knight{look.dyed("cloth", std::vector{Color{static_cast<std::uint8_t>(i), 0, 0}})};
        batch.clear();
        batch.add(knight, at(0));
        if (i % 50 == 0) CHECK(largestDifference(screenshot(batch, {6, 5}), render(knight)) <= 1);
        REQUIRE(renderer->stats().imageBytes <= 4000);
    }
}

TEST_CASE("a game's own shading gets the colour, the index and the position") {
    const Shading shading{R"(uniform float blue;
        vec4 shade(vec4 color, float index, vec2 position) {
            return vec4(color.r * index / 255.0, floor(position.x) / 255.0, blue, color.a);
        })"};
    shading.shader().setUniform("blue", 1.F);
    Batch batch;
    batch.setShading(shading);
    batch.add(Character{prop("y.w")}, at(3));
    const Picture picture = screenshot(batch, {6, 1});
    CHECK(picture.at(3, 0) == Color{4, 3, 255});
    CHECK(picture.at(4, 0).a == 0);
    CHECK(picture.at(5, 0) == Color{5, 5, 255});
}

TEST_CASE("a shading that does not compile names the game's own line") {
    CHECK_THROWS_WITH(Shading{"vec4 shade(vec4 color, float index, vec2 position) {\n\n  return colour;\n}"},
                      mentions("0:3") && mentions("colour"));
}

TEST_CASE("contains agrees with the drawn pixels under any transform") {
    const Character hero{Look{dollSketch().asset()}.wearing("hair", "long").wearing("hat", "cap")};
    std::minstd_rand random{7};
    const auto between = [&random](float low, float high) {
        return low + (high - low) * static_cast<float>(random() % 1000) / 1000;
    };
    int compared = 0;
    for (int round = 0; round < 12; ++round) {
        const Matrix transform = Matrix::translation({between(18, 22), between(18, 22)}) *
                                 Matrix::rotation(between(0, 360)) *
                                 Matrix::scaling({between(2, 4) * (round % 2 == 0 ? 1.F : -1.F), between(2, 4)});
        Batch batch;
        batch.add(hero, toSfml(transform));
        const Picture picture = screenshot(batch, {40, 40});
        const auto colorAt = [&](float x, float y) {
            return hero.contains({x, y}, transform).value_or(Hit{{}, {}, transparent}).color;
        };
        for (int i = 0; i < 40 * 40; ++i) {
            const sf::Vector2f center = at(i % 40, i / 40) + sf::Vector2f{0.5F, 0.5F};
            // The batch shifts its quads by a 64th of a pixel, so a centre that close to an edge may go either way.
            const Color expected = colorAt(center.x, center.y);
            if (expected != colorAt(center.x + 0.025F, center.y + 0.025F) ||
                expected != colorAt(center.x + 0.01F, center.y - 0.01F) ||
                expected != colorAt(center.x - 0.01F, center.y + 0.01F))
                continue;
            REQUIRE(picture.at(i % 40, i / 40) == expected);
            compared += expected.a / 255;
        }
    }
    CHECK(compared > 300);
}

TEST_CASE("all three palette techniques recolour a plain sprite alike") {
    using Technique = PaletteShader::Technique;
    const std::vector<std::vector<Color>> palettes{{ink('r'), ink('g')}, {ink('b'), ink('y')}};
    Picture art{{3, 1}};
    art.at(0, 0) = ink('g');
    art.at(1, 0) = {255, 0, 0, 128};
    sf::Texture texture;
    REQUIRE(texture.loadFromImage(indexImage(art, palettes[0])));
    CHECK_THROWS_WITH(indexImage(art, palettes[1]), mentions("#00ff00ff"));

    PaletteShader shader{GENERATE(Technique::Texture, Technique::Uniforms, Technique::Rows), palettes};
    sf::Sprite sprite{texture};
    detail::Offscreen screen;
    sf::RenderTarget& target = screen.begin({3, 2});
    target.draw(sprite, shader.select(sprite, 1));
    sprite.setPosition({0, 1});
    target.draw(sprite, shader.select(sprite, 0));
    const Picture picture = screen.finish();
    CHECK(letters(picture) == "y?./g?.");
    CHECK(picture.at(1, 0) == Color{0, 0, 255, 128});
}

}  // namespace celdye::test
