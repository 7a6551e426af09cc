#include "tests/runtime/animation.hpp"

namespace celdye::test {
namespace {

float weightOf(const Character& character, const char* layer, std::string_view channel) {
    for (const Driver& driver : character.drivers(layer))
        if (driver.channel == channel) return driver.weight;
    return 0;
}

/// An arm that `left` holds at -170 degrees and `right` at 170, and that `reach` moves 8 pixels and turns by 90.
AssetPtr puppet() {
    Sketch sketch{{16, 16}, 4};
    sketch.placed("arm", 0, "rr", Matrix::rotation(-170));
    sketch.placed("arm", 1, "gg", Matrix::translation({4, 0}) * Matrix::rotation(170));
    sketch.placed("arm", 2, "bb", Matrix::translation({1, 1}));
    sketch.placed("arm", 3, "bb", Matrix::translation({9, 1}) * Matrix::rotation(90));
    sketch.clip("left", {0});
    sketch.clip("right", {1});
    sketch.clip("reach", {2, 3}, 1);
    return sketch.asset();
}

}  // namespace

TEST_CASE("weights are given out by priority and then normalised") {
    struct Row {
        PlayOptions upper;
        float lower;
        float upperShare;
        float lowerShare;
    };
    const std::vector<Row> table{{{.weight = 1}, 1, 0.5F, 0.5F},
                                 {{.weight = 0.1F}, 0.1F, 0.5F, 0.5F},
                                 {{.priority = 1, .weight = 1}, 1, 1, 0},
                                 {{.priority = 1, .weight = 0.5F}, 1, 0.5F, 0.5F},
                                 {{.priority = 1, .weight = 1, .mode = MixMode::Share}, 1, 0.5F, 0.5F},
                                 {{.weight = 0.3F}, 0, 1, 0},
                                 {{.weight = 0}, 0, 0, 0}};
    for (Row row : table) {
        CAPTURE(row.upper.priority, row.upper.weight, row.lower);
        Character hero{fighter()};
        hero.play("walk", {.weight = row.lower});
        row.upper.channel = "upper";
        hero.play("attack", row.upper);
        CHECK(weightOf(hero, "arms", "upper") == row.upperShare);
        CHECK(weightOf(hero, "arms", mainChannel) == row.lowerShare);
        CHECK(letters(hero) == (row.upperShare > 0 ? "bb" : ".."));
    }
}

TEST_CASE("the heaviest clip supplies the image, and a tie goes to priority and then to the latest") {
    Character hero{fighter()};
    hero.play("attack", {.channel = "other", .weight = 0.4F});
    CHECK(letters(hero) == "rr");
    hero.fade("other", 1, 0ms);
    CHECK(letters(hero) == "bb");
    hero.play("walk", {.restart = true});
    CHECK(letters(hero) == "rr");
}

TEST_CASE("a masked attack leaves the legs walking, makes no stamp, and lets go when it ends") {
    Character hero{fighter()};
    hero.play("attack", {.channel = "arms", .layers = {"arms"}, .priority = 1});
    CHECK(letters(hero) == "rb");
    const Events events = hero.update(199ms);
    CHECK(told(events) == "step@0 hit@100");
    CHECK(events.begin()[1].channel == "arms");
    CHECK(told(hero.update(1ms)) == "end@1 step@1");
    CHECK(letters(hero) == "gg");
    CHECK(hero.channels() == std::vector{mainChannel});
}

TEST_CASE("a layer that a clip never draws shows what lies below") {
    Character hero{fighter()};
    hero.play("wave", {.channel = "top", .priority = 5});
    CHECK(letters(hero) == "ry");
}

TEST_CASE("a mask takes in children and planes") {
    Character hero{dollSketch().asset()};
    hero.play("walk", {.channel = "hair", .layers = {"hair"}, .priority = 1});
    CHECK(weightOf(hero, "hair/short", "hair") == 1);
    CHECK(weightOf(hero, "hair:back/long", "hair") == 1);
    CHECK(weightOf(hero, "body", "hair") == 0);
}

TEST_CASE("a finished clip holds or frees its channel as asked") {
    Character hero{fighter()};
    hero.play("attack", {.holdLastFrame = false});
    hero.update(1s);
    CHECK(letters(hero) == "..");
    hero.play("attack", {.channel = "other", .holdLastFrame = true});
    hero.update(1s);
    CHECK(letters(hero) == "bb");
}

TEST_CASE("the next free channel is found, and found again once it is free") {
    Character hero{fighter()};
    const std::string_view first = hero.play("attack", {.channel = freeChannel});
    CHECK(hero.play("wave", {.channel = freeChannel}) != first);
    hero.update(1s);
    CHECK(hero.play("wave", {.channel = freeChannel}) == first);
}

TEST_CASE("fades count from the hold before and end with the hold after") {
    Character hero{fighter()};
    hero.play(
        "attack",
        {.channel = "a", .priority = 1, .holdBefore = 100ms, .holdAfter = 100ms, .fadeIn = 200ms, .fadeOut = 200ms});
    for (const float expected : {0.25F, 0.5F, 0.75F, 1.F, 0.75F, 0.5F, 0.25F, 0.F}) {
        hero.update(50ms);
        CHECK(weightOf(hero, "arms", "a") == expected);
    }
}

TEST_CASE("a clip that fades in alone shows and reports from its first moment") {
    Character hero{fighter()};
    hero.play("walk", {.fadeIn = 1s});
    CHECK(letters(hero) == "rr");
    CHECK(told(hero.update(0ms)) == "step@0");
}

TEST_CASE("fadeOthers fades the other channels out on its layers, and back") {
    Character hero{fighter()};
    hero.play("attack", {.channel = "a", .layers = {"arms"}, .fadeIn = 100ms, .fadeOut = 100ms, .fadeOthers = true});
    for (const float expected : {0.5F, 0.F, 0.5F, 1.F}) {
        hero.update(50ms);
        CHECK(weightOf(hero, "arms", mainChannel) == expected);
        CHECK(weightOf(hero, "legs", mainChannel) == 1);
    }
}

TEST_CASE("a cross-fade hands over halfway, and then forgets the old clip") {
    Character hero{fighter()};
    hero.crossFade("attack", 100ms);
    hero.update(25ms);
    CHECK(hero.drivers("legs")[0].weight == 0.75F);
    CHECK(letters(hero) == "rr");
    hero.update(25ms);
    CHECK(letters(hero) == "bb");
    hero.update(50ms);
    CHECK(hero.drivers("legs").size() == 1);
}

TEST_CASE("a channel's weight fades on request") {
    Character hero{fighter()};
    hero.play("wave", {.channel = "a", .priority = 1});
    hero.fade("a", 0.5F, 100ms);
    hero.update(50ms);
    CHECK(hero.options("a")->weight == 0.75F);
    hero.setOptions(*hero.options("a"));
    hero.update(1s);
    CHECK(weightOf(hero, "arms", "a") == 0.5F);
}

TEST_CASE("a channel, a priority or everything can be stopped") {
    Character hero{fighter()};
    hero.setRestPose("walk", 200ms);
    for (const char* channel : {"a", "b", "c"})
        hero.play("wave", {.channel = channel, .priority = *channel == 'a' ? 1 : 2});
    hero.stopPriority(2);
    CHECK(hero.channels() == std::vector<std::string_view>{"main", "rest", "a"});
    hero.stop("a", 100ms);
    CHECK(letters(hero) == "ry");
    hero.update(100ms);
    CHECK(letters(hero) == "rr");
    hero.play("wave", {.channel = "a"});
    hero.stopAll(10ms);
    hero.update(10ms);
    CHECK(hero.channels() == std::vector<std::string_view>{"rest"});
    CHECK(letters(hero) == "gg");
}

TEST_CASE("a pose holds one moment on its layers, and a light clip blends against the rest pose") {
    Character hero{fighter()};
    hero.pose("attack", 150ms, {"arms"});
    CHECK(told(hero.update(250ms)) == "step@0 step@200");
    CHECK(letters(hero) == "gb");
    hero.setRestPose("walk");
    hero.fade(mainChannel, 0.25F, 0ms);
    CHECK(weightOf(hero, "legs", "rest") == 0.75F);
}

TEST_CASE("options can be read and changed while a clip plays") {
    Character hero{fighter()};
    hero.play("walk", {.channel = "a", .layers = {"arms"}, .priority = 3, .cue = "soon"});
    hero.update(250ms);
    PlayOptions options = *hero.options("a");
    CHECK(options.layers[0].id() == hero.asset()->layerId("arms"));
    CHECK(options.cue == "soon");
    options.layers = {"legs"};
    options.wrap = Wrap::Once;
    hero.setOptions(options);
    CHECK(hero.time("a") == 250ms);
    CHECK(weightOf(hero, "legs", "a") == 1);
    hero.update(150ms);
    CHECK_FALSE(hero.options("a"));
}

TEST_CASE("placements blend by weight, and turn by the shorter way") {
    Character doll{puppet()};
    doll.play("right", {.channel = "other"});
    CHECK(std::abs(*doll.marker("arm")->angle) == Approx(180));
    CHECK(doll.marker("arm")->position.x == Approx(2));
}

TEST_CASE("an offset clip adds its movement since its first frame") {
    Character doll{puppet()};
    doll.play("right");
    doll.play("reach", {.channel = "other", .weight = 0.5F, .mode = MixMode::Offset});
    CHECK(doll.marker("arm")->position.x == Approx(4));
    doll.update(100ms);
    CHECK(doll.marker("arm")->position.x == Approx(8));
    CHECK(*doll.marker("arm")->angle == Approx(170 + 45 - 360));
    CHECK(doll.drivers("arm")[0].channel == mainChannel);
}

TEST_CASE("interpolation moves parts between frames") {
    Character doll{puppet()};
    doll.play("reach", {.interpolate = true});
    doll.update(25ms);
    CHECK(doll.marker("arm")->position.x == Approx(3));
    CHECK(*doll.marker("arm")->angle == Approx(22.5));
}

TEST_CASE("code can move, turn, scale and tint a layer on top of the animation") {
    Sketch sketch{{3, 3}, 1};
    sketch.cel("arm/hand", 0, "ww");
    Character hero{sketch.asset()};
    hero.tweak("arm", {.offset = {1, 0}, .angle = 90, .origin = {0.5F, 0.5F}, .tint = ink('r')});
    CHECK(letters(hero) == ".r./.r./...");
    hero.tweak("arm", {.scale = {1, 2}});
    CHECK(letters(hero) == "ww./ww./...");
    hero.clearTweak("arm");
    CHECK(letters(hero) == "ww./.../...");
}

}  // namespace celdye::test
