#include <celdye/import.hpp>
#include <celdye/look.hpp>
#include <celdye/picture_file.hpp>

#include "tests/cli/run.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/scratch.hpp"

#include <set>

namespace celdye::test {

TEST_CASE("init writes a wardrobe that imports, and replaces it only until it is edited") {
    Scratch scratch;
    const std::string wardrobe = (scratch / "new/wardrobe.json").string();
    const std::vector<std::string> call{"init", heroFile(GENERATE("hero.json", "hero.aseprite")).string(), "-o",
                                        wardrobe};
    REQUIRE(runCeldye(call).status == 0);
    const AssetPtr hero = importAsset(wardrobe);
    CHECK(hero->ramps().size() > 5);
    CHECK(hero->findClip("walk_left"));
    CHECK(Look{hero}.worn("top"));
    CHECK(runCeldye(call).status == 0);
    scratch.write("new/wardrobe.json", scratch.readText("new/wardrobe.json") + "// mine");
    CHECK_THAT(runCeldye(call).err, mentions("--force"));
}

TEST_CASE("render and info take a character of the LPC generator as a link or a file") {
    Scratch scratch;
    scratch.write("lpc/sheet_definitions/cap.json",
                  R"({"name": "Cap", "type_name": "hat", "variants": ["red", "white"], "layer_1": {"male": "cap/"}})");
    savePng(Picture{{384, 64}, {255, 0, 0}}, scratch / "lpc/spritesheets/cap/hurt/red.png");
    savePng(Picture{{384, 64}, white}, scratch / "lpc/spritesheets/cap/hurt/white.png");
    const std::string wardrobe = (scratch / "lpc.json").string();
    REQUIRE(runCeldye({"init", (scratch / "lpc").string(), "-o", wardrobe}).status == 0);

    const std::string link = "https://example.org/#sex=male&hat=Cap_white";
    for (const std::string& character : {link, scratch.write("a=b.txt", link + "\r\n").string()}) {
        const std::string output = (scratch / "cap.png").string();
        CHECK(runCeldye({"render", wardrobe, "--character", character, "--clip", "hurt", "-o", output}).err.empty());
        CHECK(loadPicture(output) == Picture{{384, 64}, white});
        CHECK_THAT(runCeldye({"info", wardrobe, "--character", character}).out, mentions(" 1 images"));
    }
    CHECK_THAT(runCeldye({"info", wardrobe}).out, mentions(" 2 images"));
    CHECK_THAT(runCeldye({"info", wardrobe, "--character", "#hat=Fez"}).err, mentions("hat=Fez"));
}

TEST_CASE("init turns a folder of grids into patterns") {
    const Scratch scratch;
    savePng(Picture{{4, 4}, white}, scratch / "art/body/walk.png");
    savePng(Picture{{4, 4}, white}, scratch / "art/hat/cap/walk.png");
    const std::string wardrobe = (scratch / "wardrobe.json").string();
    REQUIRE(
        runCeldye({"init", "--grid", "2x2", "--rows", "up,down", (scratch / "art").string(), "-o", wardrobe}).status ==
        0);
    const AssetPtr asset = importAsset(wardrobe);
    CHECK(asset->clip("walk_down").frames.size() == 2);
    CHECK(Look{asset}.shows("hat/cap"));
}

TEST_CASE("check fails only when it is strict, and prints JSON for scripts") {
    const std::string lacksLeft = heroFile("hero.json").string();
    CHECK(runCeldye({"check", lacksLeft}).status == 0);
    CHECK(runCeldye({"check", lacksLeft, "--strict"}).status == 1);
    CHECK_THAT(runCeldye({"check", lacksLeft, "--json"}).out, mentions(R"("clip": "walk_left")"));
    CHECK(runCeldye({"check", heroFile("wardrobe.json").string(), "--strict"}).status == 0);
}

TEST_CASE("export lists random looks, keeps what was chosen, and spares its own input") {
    const Scratch scratch;
    std::filesystem::copy(heroFile(""), scratch.path());
    const std::string wardrobe = (scratch / "wardrobe.json").string();
    const Outcome rolled =
        runCeldye({"export", wardrobe, "--random", "1", "--wear", "hat=hood", "-o", (scratch / "npc.json").string()});
    CHECK_THAT(rolled.out, mentions("npc_1.json: wear ") && mentions("hat=hood"));

    const std::string before = scratch.readText("hero.json");
    CHECK_THAT(runCeldye({"export", wardrobe, "-o", (scratch / "hero.json").string()}).err, mentions("own files"));
    CHECK(scratch.readText("hero.json") == before);
}

TEST_CASE("a contact sheet has a labelled row for each item or swatch") {
    const Scratch scratch;
    const auto rowsOf = [&](const std::string& subject) {
        REQUIRE(runCeldye({"render", heroFile("wardrobe.json").string(), "--clip", "walk_down", "--contact-sheet",
                           subject, "-o", (scratch / "sheet.png").string()})
                    .status == 0);
        const Picture sheet = loadPicture(scratch / "sheet.png");
        const int labelWidth = sheet.width() - 6 * 48;
        REQUIRE(labelWidth > 0);
        std::set<std::vector<bool>> labels;
        for (int top = 0; top < sheet.height(); top += 48) {
            std::vector<bool> letters(static_cast<std::size_t>(48 * labelWidth));
            for (int i = 0; i < 48 * labelWidth; ++i)
                letters[i] = sheet.at(i % labelWidth, top + i / labelWidth) == white;
            labels.insert(letters);
        }
        CHECK(std::ssize(labels) * 48 == sheet.height());
        return labels.size();
    };
    CHECK(rowsOf("hair") == 4);
    CHECK(rowsOf("ramp:hair") == 8);
}

}  // namespace celdye::test
