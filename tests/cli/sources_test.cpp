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

TEST_CASE("a palette file can be changed in place") {
    Scratch scratch;
    const std::string file = scratch.write("a.hex", "010203\n").string();
    CHECK(runCeldye({"palette", "overlay", file, "--color", "#ff0000", "-o", file}).status == 0);
    CHECK(scratch.readText("a.hex") == "ff0000\n");
}

}  // namespace celdye::test
