#include <celdye/film.hpp>
#include <celdye/import.hpp>
#include <celdye/picture_file.hpp>
#include <celdye/render.hpp>

#include "importer/base/text/json.hpp"
#include "tests/cli/run.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/scratch.hpp"

namespace celdye::test {
namespace {

Outcome renderHero(const std::filesystem::path& output, std::vector<std::string> flags) {
    flags.insert(flags.begin(), "render");
    flags.insert(flags.end(), {heroFile("wardrobe.json").string(), "-o", output.string()});
    return runCeldye(flags);
}

}  // namespace

TEST_CASE("numbers are decimal, with or without leading zeros") {
    const Scratch scratch;
    REQUIRE(renderHero(scratch / "plain.png", {"--frame", "10", "--scale", "9"}).status == 0);
    REQUIRE(renderHero(scratch / "padded.png", {"--frame", "010", "--scale", "09"}).status == 0);
    CHECK((scratch.readText("padded.png") == scratch.readText("plain.png")));
    for (const char* flag : {"--opacity", "--time", "--resolution"})
        CHECK(renderHero(scratch / "none.png", {flag, "nan"}).status == 2);
}

TEST_CASE("info lists clips in play order, as text and as JSON") {
    const std::string hero = heroFile("wardrobe.json").string();
    CHECK_THAT(runCeldye({"info", hero}).out, mentions("hat: helmet, hood, wizard") && mentions("grip (marker)"));
    const detail::Json info = detail::parseJson(runCeldye({"info", hero, "--json"}).out);
    CHECK(info["frames"].integer() == 42);
    const detail::Json& idle = info["clips"].array()[0];
    CHECK(idle["name"].string() == "idle_down");
    CHECK(idle["frames"].array()[3].integer() == 1);
    CHECK(idle["durations"].array()[0].integer() == 380);
    CHECK(idle["loops"].boolean());
}

TEST_CASE("render writes a strip or a GIF of a clip") {
    const Scratch scratch;
    REQUIRE(renderHero(scratch / "walk.PNG", {"--clip", "walk_down", "--scale", "2"}).status == 0);
    CHECK(loadPicture(scratch / "walk.PNG").size() == Size{6 * 96, 96});
    REQUIRE(renderHero(scratch / "walk.gif", {"--clip", "walk_down"}).status == 0);
    CHECK(loadPicture(scratch / "walk.gif").size() == Size{48, 48});
}

TEST_CASE("a GIF of a mix shows every change of either clip") {
    Character knight{importAsset(heroFile("wardrobe.json"))};
    knight.play("walk_right");
    knight.play("attack_right", {.channel = "arms", .layers = {"torso", "top", "held"}, .priority = 1});
    const Scratch scratch;
    std::vector<Time> moments;
    const auto camera = [&](const Character& now) {
        moments.push_back(now.time());
        return render(now);
    };
    saveFilm(knight, scratch / "own.gif", {.camera = camera});
    moments.push_back(knight.asset()->duration("walk_right"));
    REQUIRE((moments.front() == Time{} && std::ranges::is_sorted(moments)));
    for (std::size_t frame = 0; frame + 1 < moments.size(); ++frame) {
        const Picture shown = render(knight);
        knight.update(moments[frame + 1] - moments[frame] - Time{1});
        CHECK(render(knight) == shown);
        knight.update(Time{1});
    }

    REQUIRE(renderHero(scratch / "a.gif", {"--clip", "walk_right", "--mix", "attack_right=torso,top,held"}).status ==
            0);
    CHECK((scratch.readText("a.gif") == scratch.readText("own.gif")));
}

TEST_CASE("render draws the look, the mix and the moment that the library does") {
    const Scratch scratch;
    REQUIRE(
        renderHero(scratch / "a.png", {"--clip", "walk_left", "--time", "250", "--look", "mage", "--mix",
                                       "attack_left=torso, held", "--dye", "hat.cloth=#c03020", "--wear", "held=axe"})
            .status == 0);
    Character mage{Look{importAsset(heroFile("wardrobe.json")), "mage"}
                       .wearing("held", "axe")
                       .dyed("hat.cloth", Color{192, 48, 32})};
    mage.play("walk_left");
    mage.play("attack_left", {.channel = "arms", .layers = {"torso", "held"}, .priority = 1});
    mage.update(std::chrono::milliseconds{250});
    CHECK(loadPicture(scratch / "a.png") == render(mage));
}

TEST_CASE("render refuses bad input with status 1 and a wrong call with 2, and writes nothing") {
    const Scratch scratch;
    const Outcome typo = renderHero(scratch / "a.png", {"--clip", "wlak_down"});
    CHECK(typo.status == 1);
    CHECK_THAT(typo.err, mentions("Did you mean \"walk_down\"?"));
    CHECK_THAT(renderHero(scratch / "a.png", {"--frame", "42"}).err, mentions("frames 0 to 41"));
    CHECK_THAT(renderHero(scratch / "a.jpg", {}).err, mentions(".png, .gif, .apng or .webp"));
    CHECK(renderHero(scratch / "a.png", {"--wear", "hat"}).status == 2);
    CHECK(renderHero(scratch / "a.png", {"--frame", "1", "--time", "1"}).status == 2);
    CHECK(std::filesystem::is_empty(scratch.path()));
}

TEST_CASE("render draws a slice at any size, and in any light") {
    const Scratch scratch;
    const auto panel = [&](std::vector<std::string> flags) {
        flags.insert(flags.begin(),
                     {"render", CELDYE_SOURCE_DIR "/samples/village/ui.aseprite", "-o", (scratch / "a.png").string()});
        return runCeldye(flags);
    };
    const Character ui{importAsset(CELDYE_SOURCE_DIR "/samples/village/ui.aseprite")};
    REQUIRE(panel({"--slice", "panel", "--size", "30x13", "--light", "4, 5,6,20,2,#ff8000", "--light", "sun:-1,0,1",
                   "--ambient", "#123"})
                .status == 0);
    const Light lamp{{4, 5}, 20, {255, 128, 0}, 2, 6};
    const Light sun{.position = {-1, 0}, .height = 1, .kind = Light::Kind::Directional};
    CHECK(loadPicture(scratch / "a.png") ==
          render(ui, {.slice = {"panel", Size{30, 13}}, .lighting = Lighting{{0x11, 0x22, 0x33}, {lamp, sun}}}));
    CHECK_THAT(panel({"--slice", "panle"}).err, mentions("Did you mean \"panel\""));
    CHECK(panel({"--size", "4x4"}).status == 2);
    for (const char* light : {"", "4", "4,x", "1,2,3,4,5,6", "nan,1"}) CHECK(panel({"--light", light}).status == 2);
}

}  // namespace celdye::test
