#include <celdye/pack.hpp>

#include "runtime/support/read_file.hpp"
#include "tests/cli/run.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/scratch.hpp"

namespace celdye::test {

TEST_CASE("import bakes the same bytes each time, and a pack can be imported again") {
    const Scratch scratch;
    const auto bake = [&](const std::filesystem::path& input, const char* name) {
        REQUIRE(runCeldye({"import", input.string(), "-o", (scratch / name).string()}).status == 0);
        return scratch.readText(name);
    };
    const std::string first = bake(heroFile("hero.aseprite"), "first.celdye");
    CHECK((bake(heroFile("hero.aseprite"), "second.celdye") == first));
    CHECK((bake(scratch / "first.celdye", "third.celdye") == first));
    CHECK(loadPack(scratch / "first.celdye")->findClip("walk_down"));
}

TEST_CASE("import keeps only what it is told to, and credits lists a look of that or all of it") {
    const Scratch scratch;
    const std::string pack = (scratch / "small.celdye").string();
    REQUIRE(
        runCeldye({"import", heroFile("../folk/wardrobe.json").string(), "-o", pack, "--keep-body=lizard",
                   "--keep-clip", "walk", "--keep-item", "hat/c*", "--keep-swatch", "skin/goblin", "--license", "mit"})
            .status == 0);
    const AssetPtr small = loadPack(pack);
    CHECK(small->bodies().size() == 1);
    CHECK(small->clips().size() == 4);
    CHECK(small->slot("hat").items.size() == 1);
    CHECK(small->ramp("skin").swatches.size() == 1);
    CHECK_THAT(runCeldye({"credits", pack}).out, mentions("hat/crown"));
    CHECK_THAT(runCeldye({"credits", pack, "--body", "lizard"}).out, mentions("torso, head\n  By: The celdye authors"));
    CHECK_THAT(runCeldye({"credits", heroFile("wardrobe.json").string()}).err, mentions("no credit covers"));
}

TEST_CASE("the depfile lists every file read, escaped for Make") {
    Scratch scratch;
    const auto json = scratch.write("my art #1/$hero.json", detail::readFile(heroFile("hero.json")));
    scratch.write("my art #1/hero.png", detail::readFile(heroFile("hero.png")));
    const std::string folder = scratch.path().string();
    REQUIRE(runCeldye({"import", json.string(), "-o", folder + "/a.celdye", "--depfile", folder + "/a.d"}).status == 0);
    const std::string art = " \\\n  " + folder + R"(/my\ art\ \#1/)";
    CHECK(scratch.readText("a.d") == folder + "/a.celdye:" + art + "$$hero.json" + art + "hero.png\n");
}

TEST_CASE("the depfile lists the folders that patterns search, but not one that import writes into") {
    Scratch scratch;
    const std::string folder = scratch.path().string();
    scratch.write("hats/cap.png", detail::readFile(heroFile("hero.png")));
    scratch.write("w.json", R"({"sources": [{"files": "hats/*.png"}, {"files": "gone/*.png"}, {"files": "*.gif"}]})");
    REQUIRE(
        runCeldye({"import", folder + "/w.json", "-o", folder + "/a.celdye", "--depfile", folder + "/a.d"}).status ==
        0);
    const std::string art = " \\\n  " + folder;
    CHECK(scratch.readText("a.d") == folder + "/a.celdye:" + art + "/hats/cap.png" + art + "/w.json" + art + "/hats\n");
}

}  // namespace celdye::test
