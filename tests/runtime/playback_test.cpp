#include "tests/runtime/animation.hpp"
#include "tests/support/allocations.hpp"

#include <limits>

namespace celdye::test {

TEST_CASE("a frame covers its start and not its end") {
    Character hero{fighter()};
    hero.update(99'999us);
    CHECK(hero.frame() == 0);
    hero.update(1us);
    CHECK(hero.frame() == 1);
    CHECK(hero.time() == 100ms);
}

TEST_CASE("events, loops and ends are reported once and in order") {
    Character hero{fighter()};
    CHECK(told(hero.update(400ms)) == "step@0 step@200 loop@400 step@400");
    CHECK(told(hero.update(0ms)).empty());
    hero.play("hop");
    CHECK(told(hero.update(10s)) == "step@0 loop@200 step@200 loop@400 step@400 end@600");
    CHECK(hero.finished());
    CHECK(hero.frame() == 1);
    CHECK(told(hero.update(10s)).empty());
}

TEST_CASE("a step of a year reports the skipped cycles as one loop") {
    Character hero{fighter()};
    const Time year = std::chrono::years{1};
    const Events events = hero.update(year + 250ms);
    CHECK(loopsIn(events) == year / 400ms);
    CHECK(events.size() < 60);
    CHECK(hero.time() == 250ms);
}

TEST_CASE("a negative or endless step neither hangs nor moves backwards") {
    Character hero{fighter()};
    hero.update(150ms);
    CHECK(hero.update(-1s).empty());
    CHECK(hero.time() == 150ms);
    hero.setSpeed(-256);
    for (int i = 0; i < 50; ++i) CHECK(hero.update(Time::max()).size() < 60);
}

TEST_CASE("a duration of any size or type becomes a time without overflow") {
    using Seconds = std::chrono::duration<float>;
    constexpr Time longest = std::chrono::years{200};
    STATIC_REQUIRE(AnyTime{Time::max()}.get() == longest);
    STATIC_REQUIRE(AnyTime{std::chrono::nanoseconds::max()}.get() == longest);
    STATIC_REQUIRE(AnyTime{std::chrono::hours::min()}.get() == -longest);
    STATIC_REQUIRE(AnyTime{1'600ns}.get() == 2us);
    CHECK(AnyTime{Seconds{std::numeric_limits<float>::infinity()}}.get() == longest);
    CHECK(AnyTime{Seconds{std::numeric_limits<float>::quiet_NaN()}}.get() == Time{});
}

TEST_CASE("asking for the clip that is playing changes nothing unless it restarts") {
    Character hero{fighter()};
    hero.play("walk");
    hero.update(150ms);
    hero.play("walk");
    hero.play("walk", {.speed = 2});
    CHECK(hero.time() == 150ms);
    hero.play("walk", {.restart = true});
    CHECK(hero.time() == 0ms);
}

TEST_CASE("the first play of the first clip takes its options") {
    Character hero{fighter()};
    hero.play("walk", {.speed = 2});
    CHECK(framesOver(hero, 3) == std::vector{0, 2, 0});
}

TEST_CASE("turning can keep the phase, and repeats no footstep") {
    Character hero{fighter()};
    hero.update(200ms);
    hero.play("attack", {.keepPhase = true});
    CHECK(hero.time() == 100ms);
    CHECK(hero.update(10ms).empty());
}

TEST_CASE("a clip can be paused, sought and slowed") {
    Character hero{fighter()};
    hero.pause();
    CHECK(hero.update(1s).empty());
    CHECK(hero.paused());
    hero.resume();
    hero.seek(1000ms);
    CHECK(hero.frame() == 2);
    hero.setSpeed(0.5F);
    CHECK(told(hero.update(400ms)) == "loop@400 step@400");
    hero.setSpeed(0);
    hero.update(1s);
    CHECK(hero.time() == 0ms);
}

TEST_CASE("a negative speed plays from the end, and reports frames as they come") {
    Character hero{fighter()};
    hero.play("walk", {.speed = -1});
    CHECK(framesOver(hero, 5) == std::vector{3, 2, 1, 0, 3});
    CHECK(told(hero.update(400ms)) == "step@100 step@300 loop@400");
}

TEST_CASE("setting a negative speed just after play also plays from the end") {
    Character door{fighter()};
    door.play("attack");
    door.setSpeed(-1);
    CHECK(door.frame() == 5);
    CHECK(told(door.update(1s)) == "hit@0 stamp@0 end@200");
}

TEST_CASE("a finished clip runs back when its speed turns") {
    Character door{fighter()};
    door.play("attack");
    door.update(1s);
    door.setSpeed(-1);
    CHECK_FALSE(door.finished());
    CHECK(told(door.update(1s)) == "end@200");
    CHECK(door.frame() == 4);
}

TEST_CASE("wrap overrides what the artist chose") {
    Character hero{fighter()};
    hero.play("walk", {.wrap = Wrap::Once});
    CHECK(framesOver(hero, 6) == std::vector{0, 1, 2, 3, 3, 3});
    hero.play("attack", {.wrap = Wrap::Loop});
    CHECK(framesOver(hero, 4) == std::vector{4, 5, 4, 5});
    hero.play("walk", {.wrap = Wrap::PingPong});
    CHECK(framesOver(hero, 8) == std::vector{0, 1, 2, 3, 2, 1, 0, 1});
    CHECK(told(hero.update(599ms)) == "step@0 step@200 step@400");
}

TEST_CASE("start, stop and beginAt choose the part that plays") {
    Character hero{fighter()};
    hero.play("walk", {.start = 100ms, .stop = 300ms});
    CHECK(framesOver(hero, 4) == std::vector{1, 2, 1, 2});
    hero.play("walk", {.beginAt = 250ms, .restart = true});
    CHECK(told(hero.update(150ms)) == "loop@150 step@150");
}

TEST_CASE("holds delay the start and the end") {
    Character hero{fighter()};
    hero.play("attack", {.holdBefore = 200ms, .holdAfter = 100ms});
    CHECK(framesOver(hero, 5) == std::vector{4, 4, 4, 5, 5});
    CHECK(told(hero.update(1s)) == "hit@300 stamp@300 end@500");
}

TEST_CASE("a cue comes before each cycle's end, whichever way the clip runs") {
    Character hero{fighter()};
    const float speed = GENERATE(1.F, -1.F);
    hero.play("wave", {.speed = speed, .cue = "soon", .cueBefore = 30ms});
    CHECK(told(hero.update(199ms)) == "soon@70 loop@100 soon@170");
    hero.play("wave", {.speed = speed, .wrap = Wrap::Once, .cue = "now", .restart = true});
    CHECK(told(hero.update(1s)) == "now@100 end@100");
}

TEST_CASE("a queued clip takes over with the time that is left") {
    Character hero{fighter()};
    hero.play("walk");
    hero.queue("attack");
    hero.queue("wave");
    CHECK(told(hero.update(650ms)) == "step@0 step@200 end@400 hit@500 stamp@500 end@600");
    CHECK(hero.clip() == hero.asset()->clipId("wave"));
    CHECK(hero.time() == 50ms);
}

TEST_CASE("playing another clip drops the queue") {
    Character hero{fighter()};
    hero.play("walk");
    hero.queue("wave");
    hero.play("attack");
    hero.update(1s);
    CHECK(hero.clip() == hero.asset()->clipId("attack"));
}

TEST_CASE("events outlive a change to their character") {
    auto hero = std::make_unique<Character>(fighter());
    std::string names;
    for (const Event& event : hero->update(250ms)) {
        if (hero) hero->play("attack");
        hero.reset();
        names += event.name;
    }
    CHECK(names == "stepstep");
}

TEST_CASE("an item's events are silent while it is off") {
    Sketch doll = dollSketch();
    doll.event(1, "rustle", "hair/long");
    doll.event(1, "rustle", "hat/cap");
    doll.event(1, "beat", "");
    Character hero{doll.asset()};
    CHECK(told(hero.update(199ms)) == "beat@100");
    hero.wear("hair", "long");
    hero.wear("hat", "cap");
    CHECK(told(hero.update(200ms)) == "loop@1 rustle@101 beat@101");
}

TEST_CASE("bad names and options are refused, and change nothing") {
    Character hero{fighter()};
    CHECK_THROWS_WITH(hero.play("atack"), "no clip \"atack\". Did you mean \"attack\"?");
    CHECK_THROWS_WITH(hero.play(ClipId{99}), mentions("belongs to the asset"));
    CHECK_THROWS_WITH(hero.play("attack", {.layers = {"arm"}}), mentions("\"arms\""));
    CHECK_THROWS_WITH(hero.play("attack", {.weight = 2}), mentions("0 to 1"));
    CHECK_THROWS_WITH(hero.play("attack", {.speed = std::numeric_limits<float>::quiet_NaN()}), mentions("speed"));
    CHECK_THROWS_WITH(hero.play("attack", {.start = 200ms}), mentions("lasts 200 ms"));
    CHECK_THROWS_WITH(hero.play("attack", {.fadeIn = -1ms}), mentions("fadeIn"));
    CHECK(hero.clip() == hero.asset()->clipId("walk"));
}

TEST_CASE("stored options keep names that were made on the spot") {
    const std::string stem = "a name too long to be kept in place ";
    const PlayOptions options{.channel = stem + "x", .layers = {std::string{"ar"} + "ms"}, .cue = stem + "y"};
    const Attachment attachment{.marker = stem + "z"};
    const std::vector<std::string> overwriters(8, std::string(stem.size() + 1, '#'));
    Character hero{fighter()};
    CHECK(hero.play("wave", options) == stem + "x");
    CHECK(hero.options(stem + "x")->cue == stem + "y");
    CHECK(options.layers[0].name() == "arms");
    CHECK(attachment.marker.name() == stem + "z");
}

TEST_CASE("an option's time can be any duration, or anything like an sf::Time") {
    struct SfmlTime {
        [[nodiscard]] static std::int64_t asMicroseconds() { return 1500; }
    };
    const PlayOptions options{.stop = 0.25s, .beginAt = SfmlTime{}, .fadeIn = 0.2s, .fadeOut = SfmlTime{}};
    CHECK(options.stop->get() == 250ms);
    CHECK(options.beginAt->count() == 1500);
    CHECK(options.fadeIn + options.fadeOut == 201'500us);
}

TEST_CASE("a character takes at most 256 bytes") { STATIC_REQUIRE(sizeof(Character) <= 256); }

TEST_CASE("playing and updating do not allocate once warm") {
    Character hero{fighter()};
    const auto fight = [&hero] {
        hero.play("walk");
        hero.play("attack", {.channel = "arms", .layers = {"arms"}, .priority = 1, .cue = "a cue with a long name"});
        for (int i = 0; i < 30; ++i) hero.update(16ms);
        hero.crossFade("wave", 50ms);
        hero.update(100ms);
    };
    CHECK(allocationsIn(fight).count > 0);
    CHECK(allocationsIn(fight).count == 0);
}

}  // namespace celdye::test
