// `recolor`, `palette` and `--grade` as a build script uses them.
#include <celdye/palette_file.hpp>
#include <celdye/picture_file.hpp>

#include "tests/cli/run.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/pictures.hpp"
#include "tests/support/scratch.hpp"

namespace celdye::test {
namespace {

using namespace paint;

class Pipeline : public Scratch {
public:
    Pipeline() {
        savePng(pictureOfRow({red, white}), *this / "art/a.png");
        savePng(pictureOfRow({red}), *this / "art/sub/b.png");
        write("t.json", R"({"source": ["#f00"], "blue": ["#00f"], "green": ["#0f0"]})");
    }

    [[nodiscard]] Outcome run(const std::vector<std::string>& arguments, const std::string& setUp = {}) const {
        return runCeldye(arguments, "cd '" + path().string() + "';" + setUp);
    }
    [[nodiscard]] Colors pixels(std::string_view name) const { return shownPixels(loadPicture(*this / name)); }
};

}  // namespace

TEST_CASE("a table's variants are named by a pattern, and those that are up to date are left") {
    Pipeline desk;
    const std::vector<std::string> call{"recolor", "art", "--table", "t.json", "-o", "art/out/{palette}_{name}.{ext}",
                                        "--update"};
    CHECK(desk.run(call).out == "wrote 4 files\n");
    CHECK(desk.pixels("art/out/sub/green_b.png") == Colors{green});
    desk.write("t.json", R"({"source": ["#f00"], "blue": ["#00f"], "green": ["#000"]})");
    CHECK(desk.run(call).out == "wrote 2 files; 2 up to date\n");
    CHECK(desk.pixels("art/out/green_a.png") == Colors{black, white});

    const auto refusal = [&](const char* output) {
        return desk.run({"recolor", "art/a.png", "--table", "t.json", "-o", output}).err;
    };
    CHECK_THAT(refusal("{name}.png"), mentions("{palette}"));
    CHECK_THAT(refusal("{name}_{pallete}.png"), mentions("Did you mean"));
    CHECK_THAT(refusal("{name}_{palette}.gif"), mentions("keeps its format"));
    desk.write("t.json", R"({"source": ["#f00"], "../up": ["#00f"]})");
    CHECK_THAT(refusal("o/{palette}.png"), mentions("cannot name"));
}

TEST_CASE("pictures and palettes pass through standard input and output") {
    Pipeline desk;
    desk.write("piped.png",
               desk.run({"recolor", "-", "--table", "t.json", "--row", "blue", "-o", "-"}, "exec <art/a.png;").out);
    CHECK(desk.pixels("piped.png") == Colors{blue, white});
    CHECK(desk.run({"recolor", "-", "--table", "t.json", "-o", "-"}, "exec <art/a.png;").status == 1);
    desk.write("p.gpl", "GIMP Palette\n255 255 255\n0 0 0");
    CHECK(desk.run({"palette", "sort", "-", "-o", "-", "--format", "hex"}, "exec <p.gpl;").out == "000000\nffffff\n");
}

TEST_CASE("recolor reports in JSON") {
    Pipeline desk;
    desk.write("art/notes.txt", "to do");
    const Outcome outcome = desk.run({"recolor", "art", "--map", "f00=00f,123456=000", "-o", "out", "--json"});
    CHECK(outcome.err.empty());
    CHECK_THAT(outcome.out, mentions(R"("written": ["out/a.png", "out/sub/b.png"])") &&
                                mentions(R"("skipped": ["art/notes.txt"])") &&
                                mentions(R"("neverFound": ["#123456"])"));
}

TEST_CASE("render and export grade after the dyes") {
    Pipeline desk;
    desk.write("w.json", R"({"sources": ["art/a.png"], "ramps": {"c": {"table": "t.json"}}})");
    const Colors night{{0, 0, 128}, {128, 128, 128}};
    CHECK(desk.run({"render", "w.json", "--grade", "#808080:multiply", "--dye", "c=blue", "-o", "r.png"}).status == 0);
    CHECK(desk.pixels("r.png") == night);
    for (const char* output : {"e.json", "e.aseprite"}) {
        CHECK(desk.run({"export", "w.json", "--grade", "#808080:multiply", "--dye", "c=blue", "-o", output}).status ==
              0);
        CHECK(desk.run({"render", output, "-o", "r.png"}).status == 0);
        CHECK(desk.pixels("r.png") == night);
    }
}

TEST_CASE("the call that check prints mends the stray colours") {
    Pipeline desk;
    savePng(pictureOfRow({red, {254, 1, 0}}), desk / "art/a.png");
    desk.write("w.json", R"({"sources": ["art/a.png"], "ramps": {"c": {"colors": ["#f00"]}}})");
    CHECK_THAT(desk.run({"check", "w.json"}).err,
               mentions("celdye recolor 'w.json' --map '#fe0100=#ff0000' --in-place"));
    CHECK(desk.run({"recolor", "w.json", "--map", "#fe0100=#ff0000", "--in-place"}).out == "wrote 1 file\n");
    CHECK(desk.run({"check", "w.json", "--strict"}).status == 0);
}

TEST_CASE("the palette tools are commands too") {
    Pipeline desk;
    desk.write("p.hex", "ff0000 00ff00");
    CHECK(desk.run({"palette", "table", "t.json", "-o", "t.png"}).status == 0);
    CHECK(desk.run({"palette", "show", "t.png"}).out == "source:  #ff0000\nblue:    #0000ff\ngreen:   #00ff00\n");
    CHECK(desk.run({"palette", "merge", "p.hex", "art/a.png", "-o", "m.gpl"}).status == 0);
    CHECK(loadPalette(desk / "m.gpl").colors == Colors{red, green, white});
    CHECK(
        desk.run({"palette", "compare", "p.hex", "m.gpl", "--json"}).out ==
        R"({"shared": ["#ff0000ff", "#00ff00ff"], "onlyInFirst": [], "onlyInSecond": ["#ffffffff"], "sameOrder": false})"
        "\n");
    CHECK(desk.run({"palette", "ramp", "#20c0c0", "--steps", "4", "-o", "r.hex"}).status == 0);
    CHECK_THAT(desk.run({"palette", "ramps", "r.hex", "--json"}).out, mentions(R"("teal": {"colors": [)"));
    desk.write("team.hex", "c84632 5a8c32");
    CHECK(desk.run({"palette", "check", "team.hex", "--strict"}).status == 1);
    CHECK(desk.run({"palette", "card", "art/a.png", "-o", "art/a.png"}).status == 1);
}

}  // namespace celdye::test
