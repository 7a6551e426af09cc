#include <celdye/picture_file.hpp>

#include "runtime/support/read_file.hpp"
#include "tests/cli/run.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/scratch.hpp"

#include <map>

namespace celdye::test {

TEST_CASE("no command writes over the art that it reads") {
    Scratch scratch;
    const std::map<std::string, std::string> originals{{"hero.ase", "hero.aseprite"},
                                                       {"hero.json", "hero.json"},
                                                       {"hero.png", "hero.png"},
                                                       {"wardrobe.json", "wardrobe.json"}};
    for (const auto& [name, original] : originals) scratch.write(name, detail::readFile(heroFile(original)));
    const auto at = [&](std::string_view name) { return (scratch / name).string(); };

    const std::vector<std::vector<std::string>> calls{
        {"import", at("hero.ase"), "-o", at("hero.ase")},
        {"import", at("hero.json"), "-o", at("a.celdye"), "--depfile", at("hero.json")},
        {"render", at("hero.json"), "-o", at("hero.png")},
        {"render", at("wardrobe.json"), "-o", at("./hero.png")},
        {"export", at("wardrobe.json"), "-o", at("hero.json")},
        {"render", at("hero.ase"), "--palette", at("hero.png"), "-o", at("hero.png")},
        {"recolor", heroFile("hero.png").string(), "--like", heroFile("hero.png").string(), at("hero.png"), "-o",
         at("hero.png")},
        {"init", at("hero.json"), "--force", "-o", at("hero.json")},
        {"palette", "convert", at("hero.ase"), "-o", at("hero.ase")},
        {"palette", "convert", at("wardrobe.json"), "-o", at("hero.png")},
        {"palette", "overlay", at("hero.json"), "--color", "#123", "-o", at("hero.json")},
        {"palette", "extract", at(""), "-o", at("hero.png")},
        {"palette", "texture", at("hero.png"), "-o", at("hero.png")},
    };
    for (const std::vector<std::string>& call : calls) {
        CAPTURE(call);
        const Outcome outcome = runCeldye(call);
        CHECK(outcome.status == 1);
        CHECK_THAT(outcome.err, mentions("one of the art's own files"));
    }
    for (const auto& [name, original] : originals)
        CHECK((detail::readFile(scratch / name) == detail::readFile(heroFile(original))));
}

TEST_CASE("a file of another kind is replaced only by force, and each call can run twice") {
    using Call = std::vector<std::string>;
    const auto [output, given] = GENERATE(table<std::string, Call>({
        {"a.celdye", {"import", "hero.json"}},
        {"a.png", {"render", "hero.json"}},
        {"a.gif", {"render", "hero.json", "--clip", "walk_up"}},
        {"a.json", {"export", "hero.json"}},
        {"a.aseprite", {"export", "hero.json"}},
        {"a.xml", {"export", "hero.json"}},
        {"a.json", {"init", "hero.json"}},
        {"a.json", {"palette", "convert", "hero.json"}},
        {"a.ase", {"palette", "convert", "hero.json"}},
        {"a.txt", {"palette", "overlay", "hero.json", "--color", "#123"}},
        {"a.png", {"palette", "convert", "hero.json", "--format", "hex"}},
        {"a.png", {"palette", "extract", "."}},
        {"a.png", {"palette", "texture", "hero.json", "hero.json"}},
        {"a.png", {"recolor", "hero.png", "--map", "f00=00f"}},
    }));
    CAPTURE(given);
    Scratch scratch;
    std::filesystem::copy(heroFile(""), scratch.path());
    const std::string there = "cd '" + scratch.path().string() + "';";
    Call call = given;
    call.insert(call.end(), {"-o", output});
    CHECK(runCeldye(call, there).status == 0);
    const std::string written = scratch.readText(output);
    CHECK(runCeldye(call, there).status == 0);
    CHECK((scratch.readText(output) == written));

    if (given[1] == "extract") return;  // It would read the stranger as art.
    const std::string stranger = scratch.readText(output.ends_with(".ase") ? "hero.aseprite" : "wardrobe.json");
    scratch.write(output, stranger);
    CHECK_THAT(runCeldye(call, there).err, mentions(output) && mentions("--force"));
    CHECK((scratch.readText(output) == stranger));
    call.emplace_back("--force");
    CHECK(runCeldye(call, there).status == 0);
    CHECK((scratch.readText(output) == written));
}

TEST_CASE("an export replaces a file that it was not given only if it is as an export left it") {
    using Call = std::vector<std::string>;
    const auto [unnamed, given] = GENERATE(table<std::string, Call>({
        {"a.png", {"-o", "a.json"}},
        {"a.xml.png", {"-o", "a.xml"}},
        {"a_2.json", {"--random", "2", "-o", "a.json"}},
        {"a_2.aseprite", {"--random", "2", "-o", "a.aseprite"}},
        {"out/wardrobe.json", {"--split", "-o", "out"}},
        {"out/hat/b/default.png", {"--split", "-o", "out"}},
    }));
    CAPTURE(unnamed);
    Scratch scratch;
    for (const char* item : {"a.png", "b.png"}) savePng(Picture{{1, 1}, white}, scratch / "hat" / item);
    scratch.write("in.json", R"({"sources": [{"layer": "hat/{item}", "files": "hat/{item}.png"}]})");
    const std::string there = "cd '" + scratch.path().string() + "';";
    Call call{"export", "in.json", "--wear", "hat=a"};
    if (given[0] == "--random") call.resize(2);
    call.insert(call.end(), given.begin(), given.end());
    CHECK(runCeldye(call, there).status == 0);
    CHECK(runCeldye(call, there).status == 0);

    const std::string written = scratch.readText(unnamed);
    scratch.write(unnamed, written + " ");
    CHECK_THAT(runCeldye(call, there).err, mentions(unnamed) && mentions("--force"));
    CHECK((scratch.readText(unnamed) == written + " "));
    call.emplace_back("--force");
    CHECK(runCeldye(call, there).status == 0);
    CHECK((scratch.readText(unnamed) == written));
}

TEST_CASE("a palette replaces neither a picture nor the palette that it is made from") {
    Scratch scratch;
    const std::string file = scratch.write("a.hex", "010203\n").string();
    CHECK(runCeldye({"palette", "overlay", file, "--color", "#ff0000", "-o", file, "--force"}).status == 1);
    CHECK(scratch.readText("a.hex") == "010203\n");
    const std::string sheet = scratch.write("sheet.png", detail::readFile(heroFile("hero.png"))).string();
    CHECK_THAT(runCeldye({"palette", "convert", file, "-o", sheet}).err, mentions("not a palette file"));
}

}  // namespace celdye::test
