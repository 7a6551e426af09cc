#include <celdye/render.hpp>

#include "tests/runtime/director.hpp"

namespace celdye::test {
namespace {

Character inMidSwing(const AssetPtr& asset) {
    Character hero{asset};
    hero.play("walk");
    hero.play("attack", {.channel = "my \"arms\"\\\n", .layers = {"arms"}, .priority = 1, .cue = "track"});
    hero.tweak("legs", {.offset = {1, 0}});
    hero.update(120ms);
    return hero;
}

}  // namespace

TEST_CASE("a character that is saved and restored at any moment replays like the original") {
    const AssetPtr asset = GENERATE(fighter(), duelist());
    std::size_t heard = 0;
    for (unsigned seed = 1; seed <= 120; ++seed) {
        CAPTURE(seed);
        Director director{seed};
        Character original{asset};
        Character restored{asset};
        for (int scene = 0; scene < 16; ++scene) {
            Director{director}.direct(restored);
            director.direct(original);
            if (director.below(6) == 0) {
                for (Character* hero : {&original, &restored}) {
                    hero->flash({9, 99, 9, 128}, 300ms);
                    hero->tweak({.offset = {0.1F * static_cast<float>(scene), 0}});
                    hero->tweak("arms", {.angle = 1.F / 3, .tint = ink('y')});
                }
            }
            for (std::size_t steps = director.below(3); steps > 0; --steps) {
                const std::string text = restored.save();
                CAPTURE(text);
                restored = Character{asset};
                REQUIRE(restored.restore(text).empty());
                REQUIRE(stateOf(restored) == stateOf(original));
                REQUIRE(render(restored) == render(original));

                const Time step{director.below(2) == 0 ? director.below(6) * 50'000 : director.below(300'000)};
                const std::string events = told(original.update(step));
                REQUIRE(told(restored.update(step)) == events);
                heard += events.size();
            }
        }
    }
    CHECK(heard > 5'000);
}

TEST_CASE("a saved character survives a BOM, CRLF and odd names") {
    Character hero = inMidSwing(duelist());
    hero.stop("my \"arms\"\\\n");
    hero.play("attack", {.channel = R"(my "arms"\)", .cue = "track"});
    std::string text = "\xEF\xBB\xBF";
    for (const char letter : hero.save()) text += letter == '\n' ? "\r\n" : std::string{letter};
    Character restored{hero.asset()};
    CHECK(restored.restore(text).empty());
    CHECK(restored.save() == hero.save());
}

TEST_CASE("a save that is cut short or changed anywhere is refused, and the character stays as it was") {
    const AssetPtr asset = duelist();
    const std::string text = inMidSwing(asset).save();
    Character hero{asset};
    const std::string before = hero.save();
    for (std::size_t i = 0; i + 1 < text.size(); ++i) {
        std::string changed = text;
        changed[i] ^= 1;
        REQUIRE_THROWS_AS(hero.restore(changed), Error);
        REQUIRE_THROWS_AS(hero.restore(text.substr(0, i)), Error);
    }
    CHECK_THROWS_WITH(hero.restore("celdye character 2\n"), mentions("version 2"));
    CHECK_THROWS_WITH(hero.restore(hero.look().save()), mentions("not a saved character"));
    CHECK(hero.save() == before);
}

TEST_CASE("a saved character outlives changes to the art") {
    Sketch doll = dollSketch();
    doll.clip("bow", {0, 1}, 1);
    doll.clip("nod", {1});
    Character hero{Look{doll.asset(), "guard"}};
    hero.play("bow");
    hero.play("nod", {.channel = "head", .layers = {"hat"}});
    hero.update(1s);

    doll.art.clips.pop_back();
    std::ranges::reverse(doll.art.clips);
    doll.art.frames[0].duration = 5s;
    Character restored{doll.asset()};
    const Warnings warnings = restored.restore(hero.save());
    REQUIRE(warnings.size() == 1);
    CHECK(warnings[0].clip == "nod");
    CHECK((restored.finished() && restored.update(10s).empty()));
    CHECK(letters(restored) == "rrr/.r./r.r");
}

}  // namespace celdye::test
