#include <celdye/picture_file.hpp>
#include <celdye/recolor.hpp>

#include "tests/support/catch.hpp"
#include "tests/support/pictures.hpp"
#include "tests/support/scratch.hpp"

namespace celdye::test {
namespace {

using namespace paint;

/// A folder of pictures, each one red pixel and one white.
class RedArt : public Scratch {
public:
    explicit RedArt(const std::vector<std::string_view>& names) {
        for (const std::string_view name : names) savePng(pictureOfRow({red, white}), *this / name);
    }

    [[nodiscard]] RecolorReport run(const std::vector<std::string_view>& names, const RecolorOptions& options,
                                    const std::vector<Recoloring>& recolorings = {{{red}, {blue}}}) const {
        std::vector<std::filesystem::path> inputs(names.size());
        std::ranges::transform(names, inputs.begin(), [this](std::string_view name) { return *this / name; });
        return recolorFiles(inputs, recolorings, options);
    }

    [[nodiscard]] Color firstPixel(std::string_view name) const { return loadPicture(*this / name).at(0, 0); }
    [[nodiscard]] bool has(std::string_view name) const { return std::filesystem::exists(*this / name); }
};

Recoloring redTo(Color color, std::string name) { return {.from = {red}, .to = {color}, .name = std::move(name)}; }

}  // namespace

TEST_CASE("a folder keeps its layout, under a folder for each palette, when threads share the work") {
    RedArt art{{"in/a.png", "in/夜 hair/b.PNG", "in/.git/c.png"}};
    art.write("in/notes.txt", "not art");
    art.write("in/swatches.ase", "ASEF");
    Progress progress;
    const RecolorReport report = art.run({"in/"}, {.output = art / "out", .threads = 2, .progress = &progress},
                                         {redTo(blue, "sea"), redTo(green, "moss")});
    CHECK(report.written == 4);
    CHECK(report.failures.empty());
    CHECK(progress.done == 2);
    CHECK(art.firstPixel("out/sea/a.png") == blue);
    CHECK(art.firstPixel("out/moss/夜 hair/b.PNG") == green);
}

TEST_CASE("several folders keep their own names") {
    const RedArt art{{"hats/a.png", "boots/a.png"}};
    CHECK(art.run({"hats", "boots/"}, {.output = art / "out"}).written == 2);
    CHECK(art.firstPixel("out/boots/a.png") == blue);
}

TEST_CASE("an output folder inside the input is not recoloured by the next run") {
    const RedArt art{{"in/a.png"}};
    for (int run = 0; run < 2; ++run) CHECK(art.run({"in"}, {.output = art / "in/blue"}).written == 1);
}

TEST_CASE("outputs that would share a name are refused before anything is written") {
    const RedArt art{{"first.png", "a/x.png", "b/X.png"}};
    const RecolorOptions options{.output = art / "out"};
    CHECK_THROWS_WITH(art.run({"first.png", "a/x.png", "b/X.png"}, options), mentions("share the name"));
    CHECK_THROWS_WITH(art.run({"a"}, options, {redTo(blue, "p"), redTo(green, "p")}), mentions("share a name"));
    CHECK_THROWS_WITH(art.run({"a"}, options, {redTo(blue, ".."), redTo(green, "p")}), mentions("cannot name"));
    CHECK_THROWS_WITH(art.run({"first.png", "a"}, {.output = art / "out.png"}), mentions("share the name"));
    CHECK_THROWS_WITH(art.run({"first.png"}, {.output = art / "out.gif"}), mentions("keeps its format"));
    CHECK_FALSE(art.has("out"));
}

TEST_CASE("a source is overwritten only in place, and only once") {
    const RedArt art{{"in/a.png"}};
    CHECK_THROWS_WITH(art.run({"in"}, {.output = art / "in/../in"}), mentions("--in-place"));
    CHECK_THROWS_WITH(art.run({"in/a.png"}, {.output = art / "in/a.png"}), mentions("--in-place"));
    CHECK_THROWS_AS(art.run({"in"}, {.inPlace = true}, {redTo(blue, "a"), redTo(green, "b")}), Error);
    CHECK(art.firstPixel("in/a.png") == red);
    CHECK(art.run({"in", "in/a.png"}, {.inPlace = true}, {{{red, blue}, {blue, red}}}).written == 1);
    CHECK(art.firstPixel("in/a.png") == blue);
}

TEST_CASE("a bad file is reported, and the rest are done") {
    RedArt art{{"in/a.png", "in/c.png"}};
    art.write("in/b.png", art.readText("in/a.png").substr(0, 45));
    const RecolorReport report = art.run({"in", "missing.png"}, {.output = art / "out"});
    REQUIRE(report.failures.size() == 2);
    CHECK_THAT(report.failures[0].what(), mentions("b.png"));
    CHECK_THAT(report.failures[1].what(), mentions("missing.png"));
    CHECK(art.firstPixel("out/in/c.png") == blue);
    CHECK_FALSE(art.has("out/in/b.png"));
}

TEST_CASE("a dry run says what it would write and which colours never matched") {
    const RedArt art{{"a.png"}};
    const RecolorReport report =
        art.run({"a.png"}, {.output = art / "out", .dryRun = true}, {{{red, green, red}, {blue, blue, black}}});
    CHECK(report.planned == std::vector{art / "out/a.png"});
    CHECK(report.neverFound == Colors{green});
    CHECK(report.leftAlone == Colors{white});
    REQUIRE(report.warnings.size() == 1);
    CHECK_THAT(report.warnings[0].message, mentions("more than once"));
    CHECK_FALSE(art.has("out"));
}

}  // namespace celdye::test
