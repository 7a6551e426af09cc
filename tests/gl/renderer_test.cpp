#include "runtime/gl/device/functions.hpp"
#include "tests/gl/server.hpp"
#include "tests/support/drawing.hpp"

#include <random>

namespace celdye::test {
namespace {

Vec2 place(int x, int y) { return detail::toVec2({x, y}); }

/// Four layers of random letters in two palettes, with translucent pixels, a translucent cel and a mirrored clip.
AssetPtr patchwork(std::minstd_rand& random) {
    Sketch sketch{{6, 6}, 2};
    sketch.art.palettes.push_back(sketch.art.palettes[0]);
    sketch.art.palettes[1].colors[1] = {9, 99, 199};
    for (int frame = 0; frame < 2; ++frame) {
        for (const char* layer : {"a", "b", "c", "d"}) {
            std::string rows = "w.../..../..../...k";
            for (char& letter : rows)
                if (letter == '.') letter = "...rgbys"[random() % 8];
            const Point offset{static_cast<int>(random() % 3), static_cast<int>(random() % 3)};
            detail::Cel& cel = sketch.cel(layer, frame, rows, offset);
            cel.palette = detail::PaletteId{random() % 2};
            if (random() % 4 == 0) cel.opacity = 150;
        }
    }
    sketch.clip("right", {0, 1}).pivot = {3, 0};
    Clip& left = sketch.clip("left", {0, 1});
    left.pivot = {3, 0};
    left.mirrored = true;
    sketch.ramp("cloth", 'g', "b.s");
    return sketch.asset();
}

}  // namespace

TEST_CASE("OpenGL core and ES draw indexed, direct and smooth art as the compositor does") {
    Server server{GENERATE(Api::Core, Api::Es)};
    Sketch sketch{{8, 6}, 1};
    sketch.cel("a", 0, "rg/b.");
    sketch.cel("b", 0, "ww", {3, 0});
    sketch.placed("c", 0, "w", Matrix::translation({2.25F, 2.5F}) * Matrix::rotation(30));
    sketch.art.images[1] = {{2, 1}, detail::PixelFormat::Direct, false, {1, 1}, {10, 20, 30, 255, 200, 0, 0, 128}};
    sketch.art.images[2] = {{2, 1}, detail::PixelFormat::Direct, true, {2, 2}, {200, 100, 0, 255, 0, 50, 250, 90}};
    const Character puppet{sketch.asset()};
    for (const RenderOptions& options : {RenderOptions{}, {.opacity = 0.5F}, {.background = {0, 80, 0}}})
        CHECK(largestDifference(server.renderer.render(puppet, options), render(puppet, options)) <= 3);
    CHECK(letters(server.renderer.render(Character{prop("rg/b.")}, {.area = Rect{0, 0, 2, 2}, .scale = 2})) ==
          "rrgg/rrgg/bb../bb..");
}

TEST_CASE("a crowd has the compositor's pixels before, while and after it is flattened") {
    // The smaller pages have room for only a few flats, and the smallest for none.
    Server server{GENERATE(Api::Core, Api::Es), {.pageSize = GENERATE(4096, 32, 16)}};
    std::minstd_rand random{3};
    const std::array assets{patchwork(random), patchwork(random)};
    std::vector<Character> crowd;
    for (int i = 0; i < 100; ++i) {
        const Look look{assets[random() % 2]};
        Character& added =
            crowd.emplace_back(i % 2 == 0 ? look.dyed("cloth", SwatchId{random() % 3})
                                          : look.dyed("cloth", Color{static_cast<std::uint8_t>(i), 5, 5}));
        added.play(random() % 2 == 0 ? "left" : "right");
    }
    Scene scene{server.renderer.store()};
    for (int frame = 0; frame < 6; ++frame) {
        scene.clear();
        Picture expected{{60, 60}};
        for (int i = 0; i < 100; ++i) {
            const bool fades = i % 7 == frame;
            crowd[i].update(std::chrono::milliseconds{40});
            scene.add(crowd[i], place(i % 10 * 6 + 3, i / 10 * 6), {.tint = fades ? Color{255, 255, 255, 102} : white});
            expected.paste(render(crowd[i], {.opacity = fades ? 0.4F : 1}), {i % 10 * 6, i / 10 * 6});
        }
        REQUIRE(largestDifference(server.shoot(scene, {60, 60}), expected) <= 2);
    }
}

TEST_CASE("a scene keeps its pixels while the textures grow, and draws a range of keys") {
    Server server{GENERATE(Api::Core, Api::Es)};
    Scene still{server.renderer.store()};
    const Character capped{Look{dollSketch().asset()}.wearing("hair", "long").wearing("hat", "cap")};
    still.add(capped, {0, 0});
    still.add(Character{prop("b")}, {0, 0}, {.key = 5});
    CHECK(letters(server.shoot(still, {3, 3})) == "bgy/yg./.g.");
    CHECK(server.drawCalls == 1);

    Sketch wide{{600, 1}, 1};
    wide.cel("a", 0, std::string(600, 'k'));
    wide.cel("b", 0, "r");
    Scene busy{server.renderer.store()};
    busy.add(Character{wide.asset()}, {0, 0});
    busy.add(Character{wide.asset()}, {0, 1}, {.tint = {255, 255, 255, 100}});
    CHECK(server.shoot(busy, {600, 2}).at(599, 1) == Color{0, 0, 0, 100});
    CHECK(letters(server.shoot(still, {3, 3})) == "bgy/yg./.g.");
    CHECK(letters(server.renderer.capture({3, 1}, transparent, [&] {
              server.renderer.draw(still, {0, 0, 3, 1}, -Scene::lastKey, 5);
          })) == ".gy");
}

TEST_CASE("a tweaked character is drawn and outlined as its draw list would be") {
    Server server;
    Sketch sketch{{9, 9}, 1};
    sketch.art.pivot = {4, 4};
    sketch.cel("shadow", 0, "kkk", {3, 6});
    sketch.cel("body", 0, "r/r/r", {4, 3});
    sketch.cel("arm:back/sword", 0, "g", {3, 4});
    sketch.cel("arm/sword", 0, "yy", {5, 4});
    Character hero{sketch.asset()};
    hero.tweak("arm", {.angle = GENERATE(0.F, 90.F, 180.F)});
    if (GENERATE(false, true)) hero.tweak({.offset = {1, -1}});
    CHECK(server.renderer.render(hero) == render(hero));

    // A rider that is not there sends a character the long way.
    const std::array<Attachment, 1> nobody{};
    const auto outlined = [&](std::span<const Attachment> attachments) {
        Scene scene{server.renderer.store()};
        scene.add(hero, {4, 4}, {.attachments = attachments, .outline = white});
        return letters(server.shoot(scene, {9, 9}));
    };
    CHECK(outlined({}) == outlined(nobody));
    CHECK(outlined({}).find('w') != std::string::npos);
}

TEST_CASE("an outline is the same on a page as among the flats") {
    Server server{Api::Core, {.pageSize = GENERATE(4096, 16)}};
    Sketch sketch{{20, 1}, 1};
    sketch.cel("a", 0, std::string(20, 'r'));
    Scene scene{server.renderer.store()};
    scene.add(Character{sketch.asset()}, {-18, 1}, {.outline = ink('b')});
    CHECK(letters(server.shoot(scene, {4, 3})) == "bb../rrb./bb..");
}

TEST_CASE("a renderer refuses another's scene, and a context that is missing or too old") {
    Server server;
    Scene foreign{std::make_shared<TextureStore>()};
    CHECK_THROWS_WITH(server.shoot(foreign, {1, 1}), mentions("another renderer"));
    CHECK_THROWS_WITH(gl::Renderer{[](const char*) { return nullptr; }}, mentions("no OpenGL context"));
    const char* (*const old)(detail::Gl::Enum) = [](detail::Gl::Enum) { return "OpenGL ES 2.0 Mesa"; };
    CHECK_THROWS_WITH(gl::Renderer{[old](const char*) { return reinterpret_cast<void*>(old); }},
                      mentions("needs OpenGL 3.3") && mentions("ES 2.0"));
}

TEST_CASE("a scene's grade draws what each look would under it: flats, layers, direct art and riders") {
    Server server;
    std::minstd_rand random{5};
    Sketch photo{{6, 6}, 1};
    photo.cel("a", 0, "ww").palette = {};
    photo.art.images[0] = {{2, 1}, detail::PixelFormat::Direct, false, {1, 1}, {10, 200, 30, 255, 200, 0, 0, 128}};
    Character carrier{Look{patchwork(random)}.dyed("cloth", "b").graded(Grade::overlay(white, 0.2F))};
    const Character rider{photo.asset()};

    Scene scene{server.renderer.store()};
    for (const Grade& grade :
         {Grade::gradient(std::vector{ink('b'), ink('y')}), Grade::overlay(ink('r'), 0.5F), Grade{}}) {
        scene.setGrade(grade);
        Character gradedCarrier = carrier;
        gradedCarrier.setLook(carrier.look().graded(carrier.look().grade().then(grade)));
        const Character gradedRider{rider.look().graded(grade)};
        const std::vector<Attachment> riders{{&rider, "d"}};
        const std::vector<Attachment> gradedRiders{{&gradedRider, "d"}};
        const auto check = [&](const Character& character, const DrawOptions& options, const Picture& wanted) {
            scene.clear();
            scene.add(character, place(0, 0), options);
            CHECK(largestDifference(server.shoot(scene, {6, 6}), wanted) <= 2);
        };
        const Rect area{0, 0, 6, 6};
        check(carrier, {}, render(gradedCarrier, {.area = area}));
        check(carrier, {.tint = {255, 255, 255, 102}}, render(gradedCarrier, {.area = area, .opacity = 0.4F}));
        check(rider, {}, render(gradedRider, {.area = area}));
        check(carrier, {.attachments = riders}, render(gradedCarrier, {.area = area, .attachments = gradedRiders}));
    }
}

}  // namespace celdye::test
