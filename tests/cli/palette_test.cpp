#include <celdye/picture_file.hpp>

#include "tests/cli/run.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/pictures.hpp"
#include "tests/support/scratch.hpp"

namespace celdye::test {

TEST_CASE("palette show lists entries in display order, and as JSON by index") {
    Scratch scratch;
    const std::string file =
        scratch.write("a.json", R"({"colors": ["ff0000", "00ff0080"], "names": ["rose"], "order": [1, 0]})").string();
    CHECK(runCeldye({"palette", "show", file}).out == "  1  #00ff0080\n  0  #ff0000    rose\n");
    CHECK_THAT(runCeldye({"palette", "show", file, "--json"}).out, mentions(R"(["#ff0000ff", "#00ff0080"])"));
}

TEST_CASE("palette convert takes the format from the extension or from --format, and warns of losses") {
    Scratch scratch;
    const std::string in = scratch.write("a.hex", "01020380").string();
    const std::string out = (scratch / "a.pal").string();
    CHECK(runCeldye({"palette", "convert", in, "-o", out}).err.empty());
    CHECK_THAT(scratch.readText("a.pal"), mentions("1 2 3 128"));
    CHECK_THAT(runCeldye({"palette", "convert", in, "-o", out, "--format", "riff"}).err, mentions("alpha"));
    CHECK(scratch.readText("a.pal").starts_with("RIFF"));
    CHECK(runCeldye({"palette", "convert", in, "-o", out, "--format", "rif"}).status == 2);
    CHECK(runCeldye({"palette", "convert", in, "-o", out + ".doc"}).status == 1);
}

TEST_CASE("extract, overlay and texture make a lookup texture from a picture") {
    using namespace paint;
    const Scratch scratch;
    const auto at = [&](std::string_view name) { return (scratch / name).string(); };
    savePng(pictureOfRow({white, green, white}), at("art.png"));
    CHECK(runCeldye({"palette", "extract", at("art.png"), "-o", at("all/day.gpl")}).status == 0);
    CHECK(runCeldye({"palette", "overlay", at("all/day.gpl"), "--color", "#0000ff", "--blend", "multiply", "--entries",
                     "0", "-o", at("all/night.hex")})
              .status == 0);
    CHECK_THAT(runCeldye({"palette", "texture", at("all"), "-o", at("lookup.png")}).out, mentions("row 1: "));
    CHECK(loadPicture(at("lookup.png")) == pictureOfRows({{white, green}, {blue, green}}));
}

}  // namespace celdye::test
