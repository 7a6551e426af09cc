// Recolouring that has to know the art as a whole: wardrobes, and dyes.
#include <celdye/picture_file.hpp>
#include <celdye/recolor.hpp>

#include "tests/importer/art_folder.hpp"

namespace celdye::test {
namespace {

using namespace paint;

/// A shirt of two shades, an outline, a button, and the key magenta.
class Tailor : public ArtFolder {
public:
    Tailor() {
        row("in/art/shirt.png",
            {{36, 44, 104}, {60, 128, 212}, {60, 128, 212}, {20, 20, 40}, {240, 200, 40}, {255, 0, 255}});
        write("in/dyes.json", R"({"ramps": {"cloth": {"swatches": {"red": ["#541838", "#d03c44"]}}}})");
        write("in/table.json", R"({"source": ["#f0c828"], "tin": ["#aaaaaa"]})");
        write("in/notes.txt", "to do");
        write("in/wardrobe.json",
              R"({"include": "dyes.json", "sheets": {"key": "#ff00ff"}, "sources": ["art/shirt.png"],
            // The shirt's own.
            "ramps": {"cloth": {"colors": ["#242c68", "#3c80d4"]}, "button": {"table": "table.json"}}})");
    }

    RecolorReport run(const RecolorRecipe& recipe, std::string_view input = "in") {
        const std::vector inputs{*this / input};
        Warnings warnings;
        RecolorOptions options{.output = *this / "out"};
        const auto recolorings = loadRecolorings(recipe, warnings, options.replacing.protectedFiles, inputs, options);
        RecolorReport report = recolorFiles(inputs, recolorings, options);
        if (!report.failures.empty()) throw Error{report.failures.front()};
        return report;
    }

    [[nodiscard]] Look look(std::string_view folder) const {
        return Look{importAsset(*this / folder / "wardrobe.json")};
    }
};

Look redAndTin(const Look& look) { return look.dyed("cloth", "red").dyed("button", "tin"); }

}  // namespace

TEST_CASE("a graded wardrobe draws what the graded look does, in every dye") {
    Tailor tailor;
    const std::string_view input = GENERATE("in", "in/wardrobe.json");
    const RecolorReport report = tailor.run({.grades = {"#3050a0:multiply"}}, input);
    const Look night = tailor.look("in").graded(Grade::overlay({0x30, 0x50, 0xa0}, 1, BlendMode::Multiply));
    CHECK(clipPixels(tailor.look("out")) == clipPixels(night));
    CHECK(clipPixels(redAndTin(tailor.look("out"))) == clipPixels(redAndTin(night)));
    CHECK_THAT(tailor.readText("out/wardrobe.json"), mentions("// The shirt's own."));
    CHECK(report.copied == std::vector{tailor / "in/table.json"});
    CHECK(report.skipped.size() == (input == "in" ? 1 : 0));
    CHECK(tailor.run({.grades = {"#000:0.5"}}, input).written == report.written);
}

TEST_CASE("a change that would merge a ramp with other colours leaves its dye where it was") {
    Tailor tailor;
    CHECK_THAT(allMessages(tailor.run({.grades = {"#102030"}}).warnings), mentions("3 colours"));
    const Colors dyed = clipPixels(tailor.look("out").dyed("cloth", Colors{red, green}));
    CHECK(Colors(dyed.begin(), dyed.begin() + 3) == Colors{red, green, green});
    for (const Color other : {dyed[3], dyed[4]})
        CHECK(std::abs(other.r - 0x10) + std::abs(other.g - 0x20) + std::abs(other.b - 0x30) == 1);
}

TEST_CASE("swatches follow a whole new palette, but not a change of one material") {
    Tailor tailor;
    const auto redSwatch = [&] { return tailor.look("out").asset()->ramp("cloth").swatches.front().colors; };
    tailor.run({.dyes = {"cloth=red"}});
    CHECK(clipPixels(tailor.look("out")) == clipPixels(tailor.look("in").dyed("cloth", "red")));
    CHECK(redSwatch() == Colors{{0x54, 0x18, 0x38}, {0xd0, 0x3c, 0x44}});
    CHECK(tailor.look("out").colors("cloth") == redSwatch());

    tailor.run({.from = tailor.write("day.hex", "242c68 3c80d4 141428 f0c828"),
                .to = {tailor.write("night.hex", "121634 1e406a 0a0a14 786414")}});
    CHECK(redSwatch()[1].r < 0xa8);
}

TEST_CASE("one new colour shades the main material, and leaves the button") {
    Tailor tailor;
    CHECK(tailor.run({.dyes = {"#c02020", "#20c020"}}, "in/art").written == 2);
    const Colors result = shownPixels(loadPicture(tailor / "out/c02020/shirt.png"));
    CHECK(result[1] == Color{0xc0, 0x20, 0x20});
    CHECK((result[0].r > result[0].b && result[0].r < result[1].r / 2));
    CHECK(result[4] == Color{240, 200, 40});

    CHECK(tailor.run({.dyes = {"cloth=*", "button=#ff0000"}, .wardrobe = tailor / "in/wardrobe.json"}, "in/art")
              .written == 2);
    CHECK(loadPicture(tailor / "out/button-ff0000/shirt.png").at(4, 0) == red);
    CHECK_THROWS_WITH(tailor.run({.dyes = {"cloth=red"}}, "in/art"), mentions("--wardrobe"));
}

}  // namespace celdye::test
