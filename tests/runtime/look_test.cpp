#include <celdye/render.hpp>

#include "tests/runtime/animation.hpp"

#include <map>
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

TEST_CASE("a ramp's colours are those that a replaced palette draws") {
    const Look look{dollSketch().asset()};
    const Look cycled = look.withPalette(cyclePalette(look.palette(), 1, 3, -1));
    CHECK(drawn(cycled) == ".y./.b./.b.");
    CHECK(cycled.colors("cloth") == std::vector{ink('b')});
    CHECK(cycled.dyed("cloth", "r").colors("cloth") == std::vector{ink('r')});
}

TEST_CASE("a slot's dye outlasts a palette swap, and is recoloured with the rest") {
    const Look guard = Look{dollSketch().asset(), "guard"}.dyed("hat.cloth", "b");
    CHECK(drawn(guard.withPalette(guard.palette())) == "bbb/.r./.r.");
    const auto rotate = [](Color color) { return Color{color.b, color.r, color.g, 7}; };
    CHECK(drawn(guard.recolored(rotate)) == "rrr/.g./.g.");
    CHECK(drawn(guard.undyed("cloth").recolored(rotate).recolored(rotate)) == "ggg/.r./.r.");
}

TEST_CASE("a look lists its choices, and the ramps that can be seen") {
    Sketch doll = dollSketch();
    doll.ramp("hair", 'y', "k");
    doll.ramp("under", 'b', "k");
    const Look guard = Look{doll.asset(), "guard"}.dyed("hat.cloth", std::vector{white});
    const Look::Choices choices = guard.choices();
    REQUIRE((choices.worn.size() == 2 && choices.dyes.size() == 2));
    CHECK(choices.worn[1].item == guard.asset()->itemId("hat", "hood"));
    CHECK((choices.dyes[0].slot == SlotId{1} && !choices.dyes[0].swatch && choices.dyes[0].colors[0] == white));
    CHECK((!choices.dyes[1].slot && choices.dyes[1].swatch == SwatchId{0}));

    CHECK(guard.shownRamps() == std::vector{RampId{0}});
    CHECK(guard.wearing("hat", "none").shownRamps() == std::vector{RampId{0}, RampId{1}});
    // The short hair is drawn, but wholly under the cap.
    CHECK(guard.wearing("hat", "cap").shownRamps() == std::vector{RampId{0}});
}

TEST_CASE("a preview takes off what hides or masks an item, and an icon shows it alone and trimmed") {
    const Look guard{dollSketch().asset(), "guard"};
    CHECK(drawn(guard.previewing("hair", "long")) == "yyy/yr./.r.");
    CHECK_FALSE(guard.wearing("hat", "cap").previewing("hair", "long").worn("hat"));
    CHECK(guard.previewing("hat", "cap") == guard.wearing("hat", "cap"));
    CHECK(letters(renderIcon(guard, "hair", "long")) == "yyy/yy.");
    CHECK(letters(renderIcon(guard, "hat", "cap", 2)) == "rr/rr");
    CHECK(renderIcon(guard, "hat", "none").pixels().empty());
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

TEST_CASE("weights and swatch filters bend a roll") {
    const Look look{dollSketch().asset()};
    const RollOptions options{.itemWeights = {{"hat", "none", 0}, {"hat", "cap", 3}, {"hair", "none", 2}},
                              .swatchWeights = {{"cloth", "r", 0.25F}},
                              .swatches = {{"cloth", {"r", "b"}}}};
    std::map<std::string, int> counts;
    for (std::uint64_t seed = 0; seed < 1000; ++seed) {
        const Look rolled = look.rolled(seed, options);
        ++counts[look.asset()->slot("hat").items.at(rolled.worn("hat").index()).name];
        ++counts[look.asset()->ramp("cloth").swatches[rolled.swatch("cloth").index()].name];
        ++counts[rolled.worn("hair") ? "hair" : "bald"];
    }
    CHECK(counts["cap"] == Approx(750).margin(45));
    CHECK(counts["bald"] == Approx(500).margin(50));
    CHECK(counts["r"] == Approx(200).margin(40));
    CHECK(counts["."] == 0);
    CHECK(look.rolled(5, {.itemWeights = {{"hat", "cap", 1}}}) == look.rolled(5));
}

TEST_CASE("a roll refuses names that the art does not have") {
    const Look look{dollSketch().asset()};
    CHECK_THROWS_WITH(look.rolled(1, {.tags = {"wram"}}), "no tag \"wram\". Did you mean \"warm\"?");
    CHECK_THROWS_WITH(look.rolled(1, {.itemWeights = {{"hat", "hod", 2}}}), mentions("\"hood\""));
    CHECK_THROWS_WITH(look.rolled(1, {.itemWeights = {{"hat", "hood", -1}}}), mentions("from 0"));
    CHECK_THROWS_WITH(look.rolled(1, {.swatches = {{"clth", {"r"}}}}), mentions("\"cloth\""));
}

TEST_CASE("an encoded look comes back whole") {
    const AssetPtr doll = dollSketch().asset();
    const Look fancy = Look{doll}
                           .withPalette(std::vector{white, ink('s')})
                           .dyed("hat.cloth", Color{1, 2, 3})
                           .showing("body", false)
                           .swapping("hair/long", "body")
                           .showingOnly(std::vector{LayerId{3}, LayerId{1}});
    for (const Look& look : {Look{doll}, Look{doll, "guard"}, fancy, fancy.rolled(3), fancy.dyed("cloth", white)})
        CHECK(Look::decode(doll, look.encode()) == look);
    CHECK(Look::decode(dollSketch().asset(), fancy.encode()).save() == fancy.save());
}

TEST_CASE("an encoded look that is damaged, or is of other art, is refused") {
    Sketch doll = dollSketch();
    const AssetPtr asset = doll.asset();
    const std::vector<std::uint8_t> bytes = Look{asset, "guard"}.encode();
    for (std::size_t bit = 0; bit < 8 * bytes.size(); ++bit) {
        std::vector<std::uint8_t> changed = bytes;
        changed[bit / 8] ^= static_cast<std::uint8_t>(1 << bit % 8);
        REQUIRE_THROWS_WITH(Look::decode(asset, changed), mentions("damaged"));
        REQUIRE_THROWS_WITH(Look::decode(asset, std::span{bytes}.first(bit / 8)), mentions("damaged"));
    }
    if (GENERATE(true, false))
        doll.art.images[0].bytes[0] = 1;
    else
        std::ranges::reverse(doll.dressing.ramps[0].swatches);
    CHECK_THROWS_WITH(Look::decode(doll.asset(), bytes), mentions("other art"));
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
    CHECK_THROWS_WITH(Look::restore(doll, "celdye look 99", warnings), mentions("version 99"));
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
