#include <celdye/picture_file.hpp>

#include "tests/cli/run.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/pictures.hpp"
#include "tests/support/scratch.hpp"

namespace celdye::test {
namespace {

using namespace paint;

/// A picture of red and blue, and palettes for it.
class RecolorDesk : public Scratch {
public:
    RecolorDesk() {
        savePng(pictureOfRow({red, blue}), at("art/a.png"));
        savePng(pictureOfRow({white, green}), at("after.png"));
        write("drawn.hex", "ff0000\n0000ff\n123456");
        write("targets/moss.hex", "00ff00\n000000\n000000");
        write("targets/dull.hex", "2020c0\nc02020\n000000");
    }

    [[nodiscard]] std::string at(std::string_view name) const { return (*this / name).string(); }

    [[nodiscard]] Outcome run(std::vector<std::string> flags) const {
        flags.insert(flags.begin(), {"recolor", at("art"), "-o", at("out")});
        return runCeldye(flags);
    }

    [[nodiscard]] Colors resultOf(const std::vector<std::string>& flags, std::string_view file = "out/a.png") const {
        const Outcome outcome = run(flags);
        INFO(outcome.err);
        REQUIRE(outcome.status == 0);
        return shownPixels(loadPicture(at(file)));
    }
};

}  // namespace

TEST_CASE("recolor takes its changes from palettes, swaps, a pair or the nearest colours") {
    const RecolorDesk desk;
    const std::string drawn = desk.at("drawn.hex");
    const std::string dull = desk.at("targets/dull.hex");
    const Colors snapped{{0xc0, 0x20, 0x20}, {0x20, 0x20, 0xc0}};
    CHECK(desk.resultOf({"--from", drawn, "--to", desk.at("targets")}, "out/moss/a.png") == Colors{green, black});
    CHECK(desk.resultOf({"--map", "#ff0000=#0000ff", "--map", "0000ff=transparent"}) == Colors{blue, transparent});
    CHECK(desk.resultOf({"--like", desk.at("art/a.png"), desk.at("after.png"), "--map", "f00=000"}) ==
          Colors{black, green});
    CHECK(desk.resultOf({"--nearest", dull}) == snapped);
    CHECK(desk.resultOf({"--to", dull, "--nearest"}) == snapped);
    CHECK(desk.resultOf({"--from", drawn, "--to-indices"}) == Colors{black, {1, 0, 0}});
}

TEST_CASE("recolor names a bad file and the colours that never matched, and its status is 1") {
    RecolorDesk desk;
    desk.write("art/broken.png", "not a picture");
    const Outcome outcome = desk.run({"--from", desk.at("drawn.hex"), "--to", desk.at("targets/moss.hex")});
    CHECK(outcome.status == 1);
    CHECK_THAT(outcome.err, mentions("broken.png"));
    CHECK_THAT(outcome.err, mentions("never matched a pixel: #123456"));
    CHECK(outcome.out == "wrote 1 file; 1 failed\n");
}

TEST_CASE("two pictures of one size are paired place by place") {
    const RecolorDesk desk;
    savePng(pictureOfRows({{red, red, blue, blue}, {red, red, blue, blue}}), desk.at("from.png"));
    savePng(Picture{{4, 2}, green}, desk.at("flat.png"));
    CHECK(desk.resultOf({"--from", desk.at("from.png"), "--to", desk.at("flat.png")}) == Colors{green, green});

    const Color gap = transparent;
    savePng(pictureOfRows({{white, gap, black}, {red, gap, blue}}), desk.at("from.png"));
    savePng(pictureOfRows({{green, gap, green}, {white, gap, black}}), desk.at("to.png"));
    CHECK(desk.resultOf({"--from", desk.at("from.png"), "--to", desk.at("to.png")}) == Colors{white, black});
}

TEST_CASE("recolor leaves the files that its colours came from, and does the rest") {
    const RecolorDesk desk;
    savePng(pictureOfRow({blue, red, red}), desk.at("art/b.png"));
    SECTION("an example in the output folder") {
        savePng(pictureOfRow({white, green}), desk.at("out/a.png"));
        const std::string example = desk.readText("out/a.png");
        CHECK(desk.resultOf({"--like", desk.at("art/a.png"), desk.at("out/a.png"), "--map", "f00=000"}, "out/b.png") ==
              Colors{green, black, black});
        CHECK((desk.readText("out/a.png") == example));
    }
    SECTION("a palette among files that are changed in place") {
        const Outcome outcome = runCeldye(
            {"recolor", desk.at("art"), "--from", desk.at("art/a.png"), "--to", desk.at("after.png"), "--in-place"});
        CHECK_THAT(outcome.err, mentions("a.png: the colours came from it"));
        CHECK(shownPixels(loadPicture(desk.at("art/a.png"))) == Colors{red, blue});
        CHECK(shownPixels(loadPicture(desk.at("art/b.png"))) == Colors{green, white, white});
    }
}

TEST_CASE("recolor options that do not go together are a wrong call") {
    const RecolorDesk desk;
    const std::string drawn = desk.at("drawn.hex");
    const std::vector<std::vector<std::string>> calls{{},
                                                      {"--from", drawn},
                                                      {"--nearest"},
                                                      {"--map", "red"},
                                                      {"--map", "f00=000", "--in-place"},
                                                      {"--map", "f00=000", "--rgba", "--indexed"},
                                                      {"--map", "f00=000,f00=fff"},
                                                      {"--to", drawn, "--map", "f00=000"},
                                                      {"--to", drawn, "--nearest", drawn}};
    for (const std::vector<std::string>& flags : calls) CHECK(desk.run(flags).status == 2);
    CHECK(runCeldye({"recolor", desk.at("art"), "--map", "f00=000"}).status == 2);
}

TEST_CASE("a palette that says what it replaces goes by colour in recolor and in --palette") {
    Scratch scratch;
    savePng(pictureOfRow({white, {0, 0, 255}, {255, 0, 0}}), scratch / "in.png");
    scratch.write("p.json", R"({"version": 2, "colors": ["#0f0", "#00f"], "replaces": ["#f00", "#00f"]})");
    const std::string there = "cd '" + scratch.path().string() + "';";
    CHECK(runCeldye({"recolor", "in.png", "--to", "p.json", "-o", "a.png"}, there).status == 0);
    CHECK(runCeldye({"render", "in.png", "--palette", "p.json", "-o", "b.png"}, there).status == 0);
    for (const char* name : {"a.png", "b.png"})
        CHECK(loadPicture(scratch / name) == pictureOfRow({white, {0, 0, 255}, {0, 255, 0}}));
}

}  // namespace celdye::test
