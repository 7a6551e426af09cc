#include <celdye/render.hpp>

#include "tests/importer/read/swf/swf_builder.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/frames.hpp"
#include "tests/support/pictures.hpp"

namespace celdye::test::swf {
namespace {

using Names = std::vector<std::string>;

/// Sprite 2, whose dot is at x = 0, 1 and 2 on its three frames.
Bytes counter() {
    return join({rectangle(1, {0, 0, 1, 1}, paint::red),
                 sprite(2, {label("first"), place({.id = 1}), showFrames(), label("rest"), label("event: tick"),
                            place({.matrix = at(1, 0)}), showFrames(), place({.matrix = at(2, 0)}), showFrames()})});
}

/// Where the dot is on each frame, or -1.
std::vector<int> dotPositions(const AssetPtr& asset) {
    std::vector<int> positions(asset->frameCount(), -1);
    for (int frame = 0; frame < asset->frameCount(); ++frame) {
        const Picture picture = timelineFrame(asset, frame);
        for (int x = 0; x < picture.width(); ++x)
            if (picture.at(x, 0) == paint::red) positions[frame] = x;
    }
    return positions;
}

}  // namespace

TEST_CASE("a nested timeline starts when it is placed and loops by itself") {
    const AssetPtr asset = assetOf(
        {counter(), showFrames(), place({.id = 2}), showFrames(5), removeAt(1), place({.id = 2}), showFrames(2)});
    CHECK(dotPositions(asset) == std::vector{-1, 0, 1, 2, 0, 1, 0, 1});
    CHECK(asset->frameDuration(0) == std::chrono::milliseconds{50});
}

TEST_CASE("a clip plays on while its parent loops, unless the parent removes it") {
    const auto inParent = [](const Bytes& parent) {
        return dotPositions(assetOf({counter(), parent, place({.id = 3}), showFrames(5)}));
    };
    CHECK(inParent(sprite(3, {place({.id = 2}), showFrames(2)})) == std::vector{0, 1, 2, 0, 1});
    CHECK(inParent(sprite(3, {place({.id = 2}), showFrames(), removeAt(1), showFrames()})) ==
          std::vector{0, -1, 0, -1, 0});
}

TEST_CASE("a one-frame stage lasts as long as its longest nested timeline, and takes its labels") {
    const AssetPtr asset =
        assetOf({counter(), sprite(3, {place({.id = 2}), showFrames()}), place({.id = 3}), showFrames()});
    CHECK(dotPositions(asset) == std::vector{0, 1, 2});
    REQUIRE(asset->clips().size() == 2);
    CHECK(asset->clip("rest").frames == std::vector{1, 2});
}

TEST_CASE("labels divide a timeline into clips, and event labels fire from any depth") {
    const AssetPtr asset = assetOf({counter(), place({.id = 2}), showFrames(2), label("walk"), showFrames(),
                                    label("event:step"), showFrames(2), label("jump"), showFrames()});
    CHECK(asset->clip("default").frames == std::vector{0, 1});
    CHECK(asset->clip("walk").frames == std::vector{2, 3, 4});
    CHECK(asset->clip("jump").frames == std::vector{5});

    Names events;
    for (int frame = 0; frame < asset->frameCount(); ++frame)
        for (const FrameEvent& event : asset->frameEvents(frame)) events.push_back(event.name + std::to_string(frame));
    CHECK(events == Names{"tick1", "step3", "tick4"});
}

TEST_CASE("a part is known by its instance name, else by its depth") {
    const AssetPtr asset =
        assetOf({counter(), place({.depth = 4, .id = 2, .name = "arm"}), place({.depth = 7, .id = 2}),
                 place({.depth = 9, .id = 2, .name = "arm"}), showFrames()});
    CHECK(allLayerPaths(*asset) == Names{"arm", "arm/1", "7", "7/1", "arm #2", "arm #2/1"});
}

TEST_CASE("a named part that changes depth stays one layer, and is drawn at its new depth") {
    const AssetPtr asset = assetOf({rectangle(1, {0, 0, 4, 4}, paint::red), rectangle(2, {0, 0, 4, 4}, paint::blue),
                                    sprite(3, {place({.id = 1}), showFrames()}), place({.id = 3, .name = "arm"}),
                                    place({.depth = 2, .id = 2}), showFrames(), removeAt(1),
                                    place({.depth = 3, .id = 3, .name = "arm"}), showFrames()});
    CHECK(allLayerPaths(*asset) == Names{"arm", "arm/1", "2"});
    CHECK(timelineFrame(asset, 0).at(1, 1) == paint::blue);
    CHECK(timelineFrame(asset, 1).at(1, 1) == paint::red);
}

TEST_CASE("a game can hide, tint, swap and find a named part") {
    const AssetPtr asset =
        assetOf({rectangle(1, {0, 0, 4, 4}, white), rectangle(2, {0, 0, 2, 2}, paint::blue),
                 sprite(3, {place({.id = 1}), showFrames()}), sprite(4, {place({.id = 2}), showFrames()}),
                 place({.id = 3, .matrix = at(5, 6), .name = "hand"}),
                 place({.depth = 2, .id = 4, .matrix = at(15, 15), .name = "fist"}), showFrames()});
    Character character{asset};
    CHECK(character.marker("hand")->position == Vec2{5, 6});

    SECTION("hide") {
        character.show("hand", false);
        CHECK(render(character).at(6, 7) == transparent);
    }
    SECTION("tint") {
        character.tweak("hand", {.tint = paint::green});
        CHECK(render(character).at(6, 7) == paint::green);
    }
    SECTION("swap") {
        character.setLook(character.look().swapping("hand", "fist"));
        CHECK(render(character).at(6, 7) == paint::blue);
        CHECK(render(character).at(8, 9) == transparent);
    }
}

TEST_CASE("a symbol is imported by its export or instance name, on a canvas that fits it") {
    const Bytes movie =
        file(join({counter(), sprite(3, {place({.id = 2, .matrix = at(-5, 0), .name = "inner"}), showFrames()}),
                   tag(76, Writer{}.u16(1).u16(3).string("Hero")), showFrames()}));
    CHECK(importSwf(movie).symbols == Names{"inner", "Hero"});
    CHECK(dotPositions(importSwf(movie, {.symbol = "inner"}).asset) == std::vector{0, 1, 2});
    CHECK(importSwf(movie, {.symbol = "Hero"}).asset->clip("first").canvas == Rect{-5, 0, 3, 1});
    CHECK_THROWS_WITH(importSwf(movie, {.symbol = "Herp"}), mentions(R"(Did you mean "Hero")"));
}

TEST_CASE("a button shows its up state") {
    const Bytes button = Writer{}.u16(3).u8(1).u16(1).u16(1).matrix({}).u8(2).u16(2).u16(2).matrix({}).u8(0);
    const AssetPtr asset = assetOf({rectangle(1, {0, 0, 4, 4}, paint::red), rectangle(2, {0, 0, 4, 4}, paint::blue),
                                    tag(7, button), place({.id = 3}), showFrames()});
    CHECK(timelineFrame(asset).at(1, 1) == paint::red);
}

}  // namespace celdye::test::swf
