#include <celdye/render.hpp>

#include "tests/runtime/animation.hpp"

namespace celdye::test {

TEST_CASE("cels are drawn by order, and a tie goes to the lower z-index") {
    Sketch sketch{{1, 1}, 1};
    sketch.cel("a", 0, "r");
    detail::Cel& sunk = sketch.cel("b", 0, "g");
    CHECK(letters(Character{sketch.asset()}) == "g");
    sunk.order = 0;
    sunk.zIndex = -1;
    CHECK(letters(Character{sketch.asset()}) == "r");
}

TEST_CASE("a mirrored clip flips its pixels, slices and markers about the pivot") {
    Sketch sketch{{4, 3}, 1};
    sketch.art.pivot = {1, 3};
    sketch.cel("body", 0, "rg..");
    sketch.cel("grip", 0, ".w/w.", {2, 0});
    sketch.art.layers[1].role = Layer::Role::Marker;
    sketch.art.slices.push_back({"box", {{0, {2, 1, 2, 2}, Rect{1, 0, 1, 1}, Point{0, 2}}}});
    sketch.clip("right", {0});
    sketch.clip("left", {0}).mirrored = true;

    Character hero{sketch.asset()};
    CHECK(hero.slice("box")->bounds == Box{1, -2, 2, 2});
    CHECK(*hero.marker("grip")->angle == Approx(-45));
    hero.play("left");
    CHECK(letters(hero) == "..gr/..../....");
    CHECK(hero.slice("box")->bounds == Box{-3, -2, 2, 2});
    CHECK(hero.slice("box")->center == Box{-3, -2, 1, 1});
    CHECK(hero.slice("box", Matrix::translation({10, 10}))->pivot == Vec2{9, 10});
    CHECK(hero.marker("grip")->position == Vec2{-2, -2});
    CHECK(*hero.marker("grip")->angle == Approx(-135));
    CHECK(hero.marker("grip")->mirrored);
}

TEST_CASE("a slice follows its keys, and a marker that is no line has no angle") {
    Sketch sketch{{4, 4}, 4};
    sketch.cel("spot", 0, "ww/ww");
    sketch.art.layers[0].role = Layer::Role::Marker;
    sketch.art.slices.push_back({"hit", {{1, {0, 0, 1, 1}}, {3, {}}}});
    sketch.clip("all", {0, 1, 2, 3});
    Character hero{sketch.asset()};
    CHECK(hero.marker("spot")->bounds == Box{0, 0, 2, 2});
    CHECK_FALSE(hero.marker("spot")->angle);
    for (const bool shown : {false, true, true, false}) {
        CHECK(hero.slice("hit").has_value() == shown);
        CHECK(hero.marker("spot").has_value() == (hero.frame() == 0));
        hero.update(100ms);
    }
}

TEST_CASE("a rider on a one-pixel marker stays on the pixel grid") {
    Sketch sketch{{3, 1}, 1};
    sketch.cel("grip", 0, "w", {1, 0});
    sketch.art.layers[0].role = Layer::Role::Marker;
    const Character hero{sketch.asset()};
    const Character rider{fighter()};
    const std::vector<Attachment> riders{{&rider, "grip"}};
    CHECK(hero.marker("grip")->position == Vec2{1.5F, 0.5F});
    CHECK(letters(render(hero, {.scale = 2, .attachments = riders})) == "..rrrr/..rrrr");
}

TEST_CASE("a faded character fades as one") {
    Sketch sketch{{1, 1}, 1};
    sketch.cel("body", 0, "r");
    sketch.cel("armour", 0, "b");
    CHECK(render(Character{sketch.asset()}, {.opacity = 0.5F}).at(0, 0) == Color{0, 0, 255, 128});
}

TEST_CASE("a group with an opacity is flattened first, and keeps its blend modes to itself") {
    Sketch sketch{{2, 1}, 1};
    sketch.cel("floor", 0, "yy");
    sketch.cel("group", 0).opacity = 51;
    sketch.cel("group/a", 0, "w.");
    sketch.cel("group/b", 0, "bb").blend = BlendMode::Difference;
    const Picture picture = render(Character{sketch.asset()});
    CHECK(picture.at(0, 0) == ink('y'));
    CHECK(picture.at(1, 0) == Color{204, 204, 51});
}

TEST_CASE("a mask keeps what it covers, and can itself be masked") {
    Sketch sketch{{4, 1}, 1};
    sketch.cel("outer", 0, ".www");
    sketch.cel("inner", 0, "www.").mask = sketch.layer("outer");
    sketch.cel("a", 0, "rrrr").mask = sketch.layer("inner");
    sketch.cel("b", 0, "..gg").mask = sketch.layer("inner");
    sketch.art.layers[0].role = sketch.art.layers[1].role = Layer::Role::Mask;
    const Character hero{sketch.asset()};
    CHECK(letters(hero) == ".rg.");
    CHECK_FALSE(hero.contains({3.5F, 0.5F}));
}

TEST_CASE("children inherit their group's placement and colour") {
    Sketch sketch{{3, 1}, 1};
    sketch.placed("arm", 0, "", Matrix::translation({1, 0}));
    sketch.placed("arm/hand", 0, "y", Matrix::translation({1, 0}));
    sketch.art.placements[0].color = {{0, 1, 1, 1}, {0, 0, 0, 0}};
    CHECK(letters(Character{sketch.asset()}) == "..g");
}

TEST_CASE("smooth art is filtered with no dark fringe") {
    Sketch sketch{{2, 1}, 1};
    sketch.placed("part", 0, "w", Matrix::translation({0.5F, 0}));
    sketch.art.images[0] = {{1, 1}, detail::PixelFormat::Direct, true, {1, 1}, {255, 255, 0, 255}};
    const Picture picture = render(Character{sketch.asset()});
    CHECK(picture.at(0, 0) == Color{255, 255, 0, 128});
    CHECK(picture.at(1, 0) == Color{255, 255, 0, 128});
}

TEST_CASE("a hit flash covers the character for its time") {
    Character hero{fighter()};
    hero.flash(white, 50ms);
    hero.update(49ms);
    CHECK(letters(hero) == "ww");
    hero.update(1ms);
    CHECK(letters(hero) == "rr");
}

TEST_CASE("render scales, crops and fills, and refuses a picture past the limit") {
    const Character hero{fighter()};
    CHECK(letters(render(hero, {.area = Rect{1, 0, 2, 1}, .scale = 2, .background = ink('k')})) == "rrkk/rrkk");
    CHECK_THROWS_WITH(render(hero, {.scale = 9000}), mentions("limit of 16384"));
}

TEST_CASE("bounds and picking follow what is drawn") {
    const Character hero{Look{dollSketch().asset()}.wearing("hair", "long").wearing("hat", "cap")};
    CHECK(hero.bounds(Matrix::scaling({2, 2})) == Box{0, 0, 6, 6});
    CHECK(hero.contains({1.5F, 1.5F})->layer == hero.asset()->layerId("body"));
    CHECK(hero.contains({2.5F, 0.5F})->paletteIndex == std::uint8_t{4});
    CHECK_FALSE(hero.contains({0.5F, 0.5F}));
    CHECK_FALSE(hero.contains({3, 0}));
}

TEST_CASE("a rider follows a marker's place, angle and mirroring, at a layer's place in the order") {
    Sketch sword{{3, 1}, 1};
    sword.art.pivot = {1, 0};
    sword.cel("blade", 0, "bbw");
    const Character weapon{sword.asset()};

    Sketch knight{{4, 4}, 2};
    knight.art.pivot = {2, 0};
    for (int frame = 0; frame < 2; ++frame) {
        knight.cel("body", frame, "rr", {0, 0});
        knight.cel("hand", frame).order = frame == 0 ? 1 : -1;
    }
    knight.placed("grip", 0, "", Matrix::translation({2, 0}));
    knight.placed("grip", 1, "", Matrix::translation({2, 1}) * Matrix::rotation(90));
    knight.clip("right", {0, 1});
    knight.clip("left", {0, 1}).mirrored = true;

    Character hero{knight.asset()};
    const std::vector<Attachment> held{{&weapon, "grip", "hand"}};
    CHECK(letters(render(hero, {.attachments = held})) == "rbbw/..../..../....");
    hero.update(100ms);
    CHECK(letters(render(hero, {.attachments = held})) == "rr../.b../.w../....");
    hero.play("left");
    CHECK(letters(render(hero, {.attachments = held})) == "wbbr/..../..../....");
}

}  // namespace celdye::test
