// What is seen and what is hit must agree.
#include <celdye/overlap.hpp>

#include "tests/runtime/animation.hpp"

#include <random>

namespace celdye::test {
namespace {

Character walking() {
    Character hero{duelist()};
    hero.play("walk");
    return hero;
}

/// A shadow, and a body above it that wears a sword or an axe.
AssetPtr shadowed() {
    Sketch sketch{{3, 3}, 1};
    sketch.cel("Shadow", 0, "kkk", {0, 2});
    sketch.cel("body", 0, "r/r", {1, 1});
    sketch.cel("held/sword", 0, "b", {2, 1});
    sketch.cel("held/axe", 0, "y", {0, 1});
    sketch.art.layers.back().visible = false;
    sketch.art.slices.push_back({"hurtbox", {{0, {1, 1, 1, 2}}}});
    sketch.slot("held");
    return sketch.asset();
}

void requireHitsInsideTheirBoxes(const Character& hero, const Events& events) {
    for (const Event& event : events) {
        if (event.name != "hit") continue;
        const Character then = hero.at(event);
        REQUIRE(then.slice("hitbox"));
        REQUIRE(then.slice("hitbox")->bounds.contains(then.marker("grip")->position));
    }
}

}  // namespace

TEST_CASE("markers and slices follow the clip that is drawn") {
    Character hero = walking();
    hero.play("attack", onArms());
    hero.update(120ms);
    CHECK(letters(hero) == "g....b");
    CHECK(hero.marker("grip")->position.x == 5.5F);
    CHECK(hero.marker("heel")->position.x == 0.5F);
    CHECK(hero.slice("hitbox")->bounds.x == 5);
    CHECK(hero.slice("feet"));
    CHECK_FALSE(hero.slice("hitbox", {}, mainChannel));

    hero.play("attack", {.channel = "all", .priority = 2});
    CHECK_FALSE(hero.slice("hitbox"));
    CHECK_FALSE(hero.slice("feet"));
}

TEST_CASE("a fade costs the clip that was asked for no event") {
    Character hero = walking();
    hero.crossFade("attack", 200ms, {.speed = 3});
    CHECK(hitsIn(hero.update(1s)) == 1);

    hero = walking();
    hero.play("attack", {.channel = "arms", .layers = {"arms"}, .priority = 1, .fadeIn = 1s, .fadeOut = 1s});
    CHECK(told(hero.update(199ms)) == "step@0 hit@100");
}

TEST_CASE("an attack that is hidden by another clip, or has faded from view, does not hit") {
    Character hero = walking();
    hero.play("attack", {.channel = "under", .priority = -1, .fadeIn = 50ms});
    CHECK(hitsIn(hero.update(1s)) == 0);
    hero.play("attack", onArms());
    hero.stop("arms", 150ms);
    CHECK(hitsIn(hero.update(1s)) == 0);
}

TEST_CASE("a turn by name keeps the weight that the channel had faded in to") {
    Character hero = walking();
    PlayOptions options = onArms();
    options.fadeIn = 50ms;
    hero.play("attack_right", options);
    hero.update(90ms);
    if (GENERATE(true, false))
        options.keepPhase = true;
    else
        options.beginAt = hero.time("arms");
    hero.play("attack_left", options);
    CHECK(hero.drivers("arms")[0].weight == 1);
    CHECK(hero.drivers("arms")[0].channel == "arms");
    CHECK(hitsIn(hero.update(1s)) == 1);
}

TEST_CASE("keepPhase on a finished attack leaves it finished") {
    Character hero{duelist()};
    hero.play("attack_right");
    hero.update(1s);
    hero.play("attack_up", {.keepPhase = true});
    CHECK((hero.finished() && hero.frame() == 10 && hero.update(1s).empty()));
}

TEST_CASE("asking for an attack on every frame attacks once, and asking anew attacks again") {
    Character hero = walking();
    std::ptrdiff_t hits = 0;
    for (int frame = 0; frame < 200; ++frame) {
        hero.face(frame % 7 == 0 ? Direction::Up : Direction::Left);
        hero.play("attack", onArms());
        hits += hitsIn(hero.update(16ms));
    }
    CHECK(hits == 1);
    CHECK((hero.finished("arms") && hero.channels() == std::vector{mainChannel}));
    hero.update(16ms);
    hero.play("attack", onArms());
    CHECK(hitsIn(hero.update(1s)) == 1);
    hero.play("attack", onArms());
    CHECK(hitsIn(hero.update(1s)) == 1);
}

TEST_CASE("pausing with no channel pauses them all, and their fades") {
    Character hero = walking();
    hero.play("attack", onArms());
    hero.crossFade("attack", 100ms);
    hero.pause();
    CHECK(hero.update(1s).empty());
    CHECK(hero.drivers("legs").size() == 2);
    hero.resume("arms");
    CHECK((hitsIn(hero.update(1s)) == 1 && hero.paused()));
    hero.resume();
    hero.update(1s);
    CHECK((hero.finished() && hero.drivers("legs").size() == 1));
}

TEST_CASE("the time scale is one speed over all channels, and events keep the game's time") {
    Character hero = walking();
    hero.play("attack", {.channel = "arms", .layers = {"arms"}, .priority = 1, .holdBefore = 50ms});
    hero.setTimeScale(0.5F);
    CHECK(told(hero.update(400ms)) == "step@0 hit@300 loop@400 step@400");
    hero.setTimeScale(0);
    CHECK((hero.update(1s).empty() && hero.time("arms") == 150ms));
    CHECK_THROWS_WITH(hero.setTimeScale(-1), mentions("0 to 256"));
}

TEST_CASE("a misspelt channel is refused, and one that is only free is not") {
    Character hero = walking();
    hero.play("attack", onArms());
    for (const char* slip : {"amrs", "arm", "Arms", "armss"}) {
        CHECK_THROWS_WITH(hero.stop(slip), mentions("Did you mean \"arms\"?"));
        CHECK_THROWS_AS(hero.pause(slip), Error);
        CHECK_THROWS_AS(hero.finished(slip), Error);
        CHECK_THROWS_AS(hero.slice("hitbox", {}, slip), Error);
    }
    for (const char* other : {"legs", "arms2", "armsL", "army"}) CHECK(hero.finished(other));
}

TEST_CASE("the main channel is never taken for a slip of another") {
    Character hero = walking();
    const Rect canvas = hero.canvas();
    hero.stop();
    hero.play("attack", {.channel = "man"});
    CHECK(hero.canvas() == canvas);
    CHECK_FALSE(hero.clip());
    CHECK(hero.finished());
}

TEST_CASE("an attack hits exactly once, inside its box, whatever the step, speed, fade and turn") {
    const AssetPtr asset = duelist();
    std::ptrdiff_t late = 0;
    for (unsigned seed = 1; seed <= 1500; ++seed) {
        CAPTURE(seed);
        std::mt19937 random{seed};
        const auto maybeTime = [&] { return Time{random() % 2 == 0 ? 0 : random() % 400'000}; };
        Character hero{asset};
        hero.play("walk");
        hero.update(maybeTime());
        hero.setTimeScale(std::array{1.F, 0.7F, 2.5F}[random() % 3]);
        PlayOptions options = random() % 2 == 0 ? onArms() : PlayOptions{};
        options.speed = std::array{1.F, 3.F, 0.6F, -1.F, -1.37F}[random() % 5];
        options.fadeIn = maybeTime();
        options.fadeOut = maybeTime();
        options.holdBefore = maybeTime();
        options.fadeOthers = random() % 2 == 0;
        hero.crossFade("attack", maybeTime(), options);

        const bool turnsByName = random() % 2 == 0;
        const unsigned longestStep = std::array{5'000U, 33'000U, 400'000U}[random() % 3];
        std::ptrdiff_t hits = 0;
        for (int steps = 0; !hero.finished(options.channel); ++steps) {
            if (steps > 2000) FAIL("the attack never ends");
            const std::size_t way = random() % 9;
            options.keepPhase = true;
            if (way < 3 && turnsByName)
                hero.crossFade(std::array{"attack_left", "attack_up", "attack_right"}[way], maybeTime(), options);
            else if (way < 3)
                hero.face(std::array{Direction::Left, Direction::Up, Direction::Right}[way]);
            const Events events = hero.update(Time{random() % longestStep});
            REQUIRE((options.layers.empty() || std::ranges::count(events, "stamp", &Event::name) == 0));
            requireHitsInsideTheirBoxes(hero, events);
            hits += hitsIn(events);
            if (!hero.slice("hitbox")) late += hitsIn(events);
        }
        REQUIRE(hits + hitsIn(hero.update(1s)) == 1);
    }
    CHECK(late > 100);
}

TEST_CASE("a slot's marker is the item that is worn, and an item that is off has none") {
    Character hero{shadowed()};
    CHECK(hero.marker("held")->bounds == Box{2, 1, 1, 1});
    CHECK_FALSE(hero.marker("held/axe"));
    hero.wear("held", "axe");
    CHECK(hero.marker("held")->position == Vec2{0.5F, 1.5F});
    hero.wear("held", "none");
    CHECK_FALSE(hero.marker("held"));
}

TEST_CASE("the ground is not flashed, hit or lifted") {
    Character hero{shadowed()};
    CHECK_FALSE(hero.contains({0.5F, 2.5F}));
    CHECK(hero.contains({1.5F, 2.5F}));
    CHECK(hero.contains({1.5F, 2.5F}, {}, "Shadow")->color == ink('k'));
    hero.flash(white, 1s);
    CHECK(letters(hero) == ".../.ww/kwk");
    hero.update(1s);
    hero.tweak({.offset = {0, -1}});
    CHECK(letters(hero) == ".rb/.r./kkk");
    CHECK((hero.slice("hurtbox")->bounds.y == 0 && hero.marker("held")->bounds.y == 0));
    hero.clearTweak();
    CHECK(letters(hero) == ".../.rb/krk");
}

TEST_CASE("two characters overlap by their pixels, a layer's pixels or their slices") {
    const Character hero{shadowed()};
    const auto at = [](float x, float y = 0) { return Matrix::translation({x, y}); };
    CHECK(overlaps({hero, at(0)}, {hero, at(1)}));
    CHECK_FALSE(overlaps({hero, at(0)}, {hero, at(2)}));
    CHECK_FALSE(overlaps({hero, at(0)}, {hero, at(1, 1)}));
    CHECK(overlaps({hero, at(0), {}, "held"}, {hero, at(1), "hurtbox"}));
    CHECK_FALSE(overlaps({hero, at(0), {}, "held"}, {hero, at(0), "hurtbox"}));
    CHECK_FALSE(overlaps({hero, at(0), {}, "held/axe"}, {hero, at(-1)}));
    CHECK(overlaps({hero, at(0), "hurtbox"}, {hero, at(0.5F, 1.5F), "hurtbox"}));
    CHECK_FALSE(overlaps({hero, at(0), "hurtbox"}, {hero, at(1), "hurtbox"}));
    CHECK(overlaps({hero, Matrix::scaling({10, 10})}, {hero, at(27, 17)}));
    CHECK_FALSE(overlaps({hero, Matrix::scaling({10, 10})}, {hero, at(22, 22)}));
}

TEST_CASE("a shadow above other art is part of the body, unless its user data says ground") {
    Sketch sketch{{2, 1}, 1};
    sketch.cel("body", 0, "r");
    sketch.cel("shadow", 0, "k", {1, 0});
    CHECK(Character{sketch.asset()}.contains({1.5F, 0.5F}));
    sketch.art.layers[1].userData.text = "ground";
    CHECK_FALSE(Character{sketch.asset()}.contains({1.5F, 0.5F}));
}

}  // namespace celdye::test
