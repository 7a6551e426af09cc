#include <celdye/combine.hpp>

#include "tests/runtime/animation.hpp"

namespace celdye::test {
namespace {

/// A crown for the doll's walk, a bow that its body makes, and one more swatch.
Sketch crownAddOn() {
    Sketch addOn{{3, 3}, 3};
    addOn.cel("body", 2, "ggg", {0, 2});
    for (int frame = 0; frame < 3; ++frame) addOn.cel("hat/crown", frame, "g.g", {0, frame == 2 ? 1 : 0});
    addOn.clip("walk", {0, 1});
    addOn.clip("bow", {2}, 1);
    addOn.slot("hat");
    addOn.ramp("cloth", 'g', "w");
    return addOn;
}

}  // namespace

TEST_CASE("an add-on brings items, clips and swatches, and leaves the base as it was") {
    Warnings warnings;
    Character hero{combine(dollSketch().asset(), std::vector{crownAddOn().asset()}, warnings)};
    CHECK(warnings.empty());
    CHECK(letters(hero) == ".y./.g./.g.");
    hero.wear("hat", "crown");
    hero.dye("cloth", "w");
    hero.update(100ms);
    CHECK(letters(hero) == "wyw/.w./w.w");
    hero.play("bow");
    CHECK(letters(hero) == ".../w.w/www");
    hero.play("walk");
    hero.wear("hat", "cap");
    hero.wear("hair", "long");
    CHECK(letters(hero) == ".wy/yw./.w.");
}

TEST_CASE("the base's dyes reach an add-on that names no ramps") {
    Sketch addOn = crownAddOn();
    addOn.dressing.ramps.clear();
    addOn.art.palettes[0].rampEntries.clear();
    Warnings warnings;
    const AssetPtr both = combine(dollSketch().asset(), std::vector{addOn.asset()}, warnings);
    CHECK(letters(Character{Look{both}.wearing("hat", "crown").dyed("cloth", "b")}) == "byb/.b./.b.");
}

TEST_CASE("a new item goes behind the body when its slot does") {
    Sketch doll = dollSketch();
    for (detail::Cel& cel : doll.art.frames[0].cels)
        if (cel.layer == doll.layer("hat/cap")) cel.order = -1;
    Sketch addOn{{3, 3}, 1};
    addOn.cel("hat/halo", 0, "www");
    addOn.clip("walk", {0});
    addOn.slot("hat");
    Warnings warnings;
    Character hero{Look{combine(doll.asset(), std::vector{addOn.asset()}, warnings)}.wearing("hat", "halo")};
    CHECK(letters(hero) == "wyw/.g./.g.");
    hero.update(100ms);
    CHECK(letters(hero) == "www/.g./g.g");
}

TEST_CASE("saved looks work with and without an add-on") {
    Warnings warnings;
    const AssetPtr base = dollSketch().asset();
    const AssetPtr both = combine(base, std::vector{crownAddOn().asset()}, warnings);
    CHECK(Look::restore(both, Look{base, "guard"}.save(), warnings) == Look{both, "guard"});
    CHECK(warnings.empty());
    CHECK(Look::restore(base, Look{both}.wearing("hat", "crown").save(), warnings) == Look{base});
    CHECK(warnings.size() == 1);
}

TEST_CASE("a clash of names is reported, and the earlier stays") {
    Sketch addOn = crownAddOn();
    addOn.cel("hat/cap", 0, "kkk");
    addOn.dressing.ramps[0].swatches[0].name = "r";
    Warnings warnings;
    const AssetPtr both = combine(dollSketch().asset(), std::vector{addOn.asset()}, warnings);
    REQUIRE(warnings.size() == 2);
    CHECK_THAT(warnings[0].message, mentions("cloth swatch \"r\""));
    CHECK_THAT(warnings[1].message, mentions("\"hat/cap\""));
    CHECK(letters(Character{Look{both, "guard"}.wearing("hat", "cap")}) == ".r./.r./.r.");
}

TEST_CASE("another asset's clip plays by layer name, ignoring layers that either lacks") {
    const AssetPtr doll = dollSketch().asset();
    Character hero{Look{doll, "guard"}};
    CHECK(hero.rebind(borrowClips(doll, crownAddOn().asset(), "court/")).empty());
    hero.play("court/bow", {.channel = "body", .priority = 1});
    CHECK(letters(hero) == "rrr/.../rrr");
    CHECK_THROWS_WITH(borrowClips(doll, doll), mentions("prefix"));
}

TEST_CASE("a borrowed clip moves a character's own parts") {
    Sketch knight{{4, 1}, 1};
    knight.placed("arm", 0, "", {});
    knight.cel("arm/steel", 0, "w");
    Sketch robot{{4, 1}, 1};
    robot.placed("arm", 0, "", Matrix::translation({3, 0}));
    robot.cel("arm/claw", 0, "r");
    robot.clip("reach", {0});
    Character hero{borrowClips(knight.asset(), robot.asset())};
    hero.play("reach");
    CHECK(letters(hero) == "...w");
}

TEST_CASE("an add-on's art follows a mirrored clip, and brings its slices to the base's frames") {
    Sketch doll = dollSketch();
    doll.clip("back", {0, 1}).mirrored = true;
    Sketch addOn = crownAddOn();
    addOn.art.slices.push_back({.name = "spike", .keys = {{.frame = 0, .bounds = {0, 0, 1, 1}}}});
    Warnings warnings;
    const AssetPtr both = combine(doll.asset(), std::vector{addOn.asset()}, warnings);
    CHECK(both->clip("back").frames == std::vector{0, 1});
    Character hero{Look{both}.wearing("hat", "crown")};
    CHECK(hero.slice("spike").value().bounds == Box{0, 0, 1, 1});
    hero.play("back");
    CHECK(letters(hero) == "gyg/.g./.g.");
}

}  // namespace celdye::test
