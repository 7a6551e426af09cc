#include "tests/runtime/animation.hpp"

#include <set>

namespace celdye::test {
namespace {
std::string drawn(const Look& look) { return letters(Character{look}); }
}  // namespace

TEST_CASE("the default look is what the file shows, and an item replaces it in every plane") {
    const Look look{dollSketch().asset()};
    CHECK(drawn(look) == ".y./.g./.g.");
    CHECK(drawn(look.wearing("hair", "long")) == "yyy/yg./.g.");
    CHECK(drawn(look.wearing("hair", "none")) == ".../.g./.g.");
    CHECK(look.worn("hair") == look.asset()->itemId("hair", "short"));
    CHECK_FALSE(look.worn("hat"));
}

TEST_CASE("a slot starts with all its visible children") {
    Sketch doll = dollSketch();
    doll.art.layers[doll.layer("hair:back/long").index()].visible = true;
    const Look look{doll.asset()};
    CHECK(drawn(look) == ".y./yg./.g.");
    CHECK(drawn(look.wearing("hair", "short")) == ".y./.g./.g.");
}

TEST_CASE("an item can hide a slot or mask it") {
    const Look look = Look{dollSketch().asset()}.wearing("hair", "long");
    CHECK(drawn(look.wearing("hat", "hood")) == "ggg/.g./.g.");
    CHECK_FALSE(look.wearing("hat", "hood").shows("hair:back/long"));
    CHECK(drawn(look.wearing("hat", "cap")) == ".gy/yg./.g.");
}

TEST_CASE("changing clothes mid-stride keeps the step") {
    Character hero{dollSketch().asset()};
    hero.update(150ms);
    hero.wear("hat", "hood");
    CHECK(hero.time() == 150ms);
    CHECK(letters(hero) == "ggg/.g./g.g");
}

TEST_CASE("dyes take swatches, colours or one picked colour, and can stay in one slot") {
    const Look guard{dollSketch().asset(), "guard"};
    CHECK(drawn(guard) == "rrr/.r./.r.");
    CHECK(drawn(guard.dyed("hat.cloth", "b").dyed("cloth", ink('w'))) == "bbb/.w./.w.");
    CHECK(drawn(guard.dyed({"hat", "cloth"}, std::vector{ink('k')})) == "kkk/.r./.r.");
    CHECK(drawn(guard.dyed("hat.cloth", ".")) == ".../.r./.r.");
    CHECK(drawn(guard.undyed("cloth")) == "ggg/.g./.g.");
    CHECK(guard.swatch("hat.cloth") == SwatchId{0});
    CHECK(guard.colors("cloth") == std::vector{ink('r')});
    CHECK(guard.asset()->rampEntries("cloth") == std::vector{2});
}

TEST_CASE("an opaque swatch keeps the art's own alpha") {
    Sketch sketch{{1, 1}, 1};
    sketch.ramp("shade", 's', "b");
    CHECK(Look{sketch.asset()}.dyed("shade", "b").palette().back() == Color{0, 0, 255, 100});
}

TEST_CASE("a whole palette can be swapped and cycled") {
    const Look guard{dollSketch().asset(), "guard"};
    CHECK(drawn(guard.withPalette(guard.palette())) == drawn(guard));
    CHECK(drawn(guard.withPalette(cyclePalette(guard.asset()->palette(), 1, 3, -1))) == "bbb/.b./.b.");
}

TEST_CASE("layers can be shown, hidden, shown alone and swapped") {
    const Look look{dollSketch().asset()};
    CHECK(drawn(look.showing("body", false)) == ".y./.../...");
    CHECK(drawn(look.showingOnly(std::vector{look.asset()->layerId("hair:back")})) == ".../yy./...");
    CHECK(drawn(look.swapping("hair/short", "hat/hood").dyed("cloth", "b")) == "bbb/.b./.b.");
}

TEST_CASE("looks that were made in different ways are equal values") {
    const AssetPtr doll = dollSketch().asset();
    const Look made =
        Look{doll}.dyed("cloth", "r").wearing("hair", "long").wearing("hat", "hood").wearing("hair", "short");
    CHECK(made == Look{doll, "guard"});
    CHECK(made.hash() == Look{doll, "guard"}.hash());
    CHECK(made != Look{doll});
    CHECK(made != Look{dollSketch().asset(), "guard"});
}

TEST_CASE("rolling covers every item, and empties only slots that start empty") {
    const Look look{dollSketch().asset()};
    std::set<ItemId> hair;
    std::set<ItemId> hats;
    for (std::uint64_t seed = 0; seed < 40; ++seed) {
        hair.insert(look.rolled(seed).worn("hair"));
        hats.insert(look.rolled(seed).worn("hat"));
        CHECK(look.rolled(seed, {.tags = {"warm"}}).worn("hat") != ItemId{1});
        CHECK(look.rolled(seed, {.keepSlots = {SlotId{0}, SlotId{1}}, .keepRamps = {RampId{0}}}) == look);
    }
    CHECK(hair == std::set{ItemId{0}, ItemId{1}});
    CHECK(hats == std::set{ItemId{0}, ItemId{1}, ItemId{}});
}

TEST_CASE("a seed gives the same look on every machine") {
    const Look look{dollSketch().asset()};
    std::string picks;
    for (std::uint64_t seed = 0; seed < 12; ++seed) picks += std::to_string(look.rolled(seed).swatch("cloth").index());
    CHECK(picks == "001200221010");
}

TEST_CASE("a saved look comes back whole, also with a BOM and CRLF") {
    Sketch doll = dollSketch();
    doll.dressing.looks[0].name = "default";
    doll.dressing.slots[0].items[0].name = R"(long "épée" \ cut)";
    const AssetPtr asset = doll.asset();
    const Look look = Look{asset}
                          .withPalette(std::vector{white})
                          .wearing("hair", ItemId{0})
                          .wearing("hat", "none")
                          .dyed("hat.cloth", Color{1, 2, 3})
                          .showing("body", false)
                          .swapping("hair/long", "body");
    std::string text = "\xEF\xBB\xBF";
    for (const char letter : look.save()) text += letter == '\n' ? "\r\n" : std::string{letter};

    Warnings warnings;
    CHECK(Look::restore(asset, text, warnings) == look);
    CHECK(Look::restore(asset, Look{asset}.undyed("cloth").save(), warnings) == Look{asset}.undyed("cloth"));
    CHECK(warnings.empty());
}

TEST_CASE("a look restored after the art has changed falls back for what is gone, and says so") {
    Sketch doll = dollSketch();
    const std::string saved = Look{doll.asset(), "guard"}.wearing("hair", "long").save();
    doll.dressing.slots[1].items[0].name = "cowl";
    Warnings warnings;
    CHECK(drawn(Look::restore(doll.asset(), saved, warnings)) == "yyy/yr./.r.");
    REQUIRE(warnings.size() == 1);
    CHECK_THAT(warnings[0].message, mentions("\"hood\""));
}

TEST_CASE("text that is no saved look, or a newer one, is refused") {
    const AssetPtr doll = dollSketch().asset();
    Warnings warnings;
    CHECK_THROWS_WITH(Look::restore(doll, "{}", warnings), mentions("not a saved look"));
    CHECK_THROWS_WITH(Look::restore(doll, "celdye look 2", warnings), mentions("version 2"));
    CHECK_THROWS_WITH(Look::restore(doll, "celdye look 1\nwear \"hat\"", warnings), mentions("cut short"));
}

TEST_CASE("unknown names are answered with the nearest") {
    const Look look{dollSketch().asset()};
    CHECK_THROWS_WITH(look.wearing("hat", "hod"), "no hat item \"hod\". Did you mean \"hood\"?");
    CHECK_THROWS_WITH(look.wearing("Hair", "long"), mentions("\"hair\""));
    CHECK_THROWS_WITH(look.dyed("hat.clth", "r"), mentions("\"cloth\""));
    CHECK_THROWS_WITH(look.shows("short"), mentions("\"hair/short\""));
    CHECK_THROWS_WITH(Look(look.asset(), "zzzzzzzzzz"), mentions("Choose from \"default\", \"guard\"."));
    CHECK_THROWS_WITH(look.dyed("cloth", std::vector{white, white}), mentions("has 1 colours, but was given 2"));
    CHECK_THROWS_WITH(Character{dollSketch().asset()}.setLook(look), mentions("another asset"));
}

TEST_CASE("rebinding keeps the clip, the time and the look by names") {
    Character hero{Look{dollSketch().asset(), "guard"}};
    hero.play("walk");
    hero.play("walk", {.channel = "hair", .layers = {"hair"}});
    hero.update(150ms);

    Sketch reloaded = dollSketch();
    reloaded.art.clips.insert(reloaded.art.clips.begin(), Clip{"idle", {0}, 0, reloaded.art.canvas});
    CHECK(hero.rebind(reloaded.asset()).empty());
    CHECK(hero.time("hair") == 150ms);
    CHECK(letters(hero) == "rrr/.r./r.r");

    reloaded.art.clips.pop_back();
    CHECK(hero.rebind(reloaded.asset()).size() == 2);
    CHECK(hero.clip() == hero.asset()->clipId("idle"));
}

}  // namespace celdye::test
