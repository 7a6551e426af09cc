#include "tests/importer/read/swf/swf_builder.hpp"
#include "tests/limits/refusal.hpp"
#include "tests/support/catch.hpp"

#include <fmt/format.h>

namespace celdye::test::swf {
namespace {

/// Symbols 0 to `levels`, each of which holds `count` of the next. The last holds the symbol `last`.
std::string atlasTower(int levels, int count, std::string_view last) {
    const auto holding = [count](const std::string& name, std::string_view child) {
        const std::string parts = copies(count, fmt::format(R"({{"SI": {{"SN": "{}"}}}})", child), ",");
        return fmt::format(R"({{"SN": "{}", "TL": {{"L": [{{"FR": [{{"E": [{}]}}]}}]}}}})", name, parts);
    };
    std::string symbols = R"({"SN": "dot", "TL": {"L": [{"FR": [{"E": [{"ASI": {"N": "a"}}]}]}]}})";
    for (int level = 1; level <= levels; ++level)
        symbols += "," + holding(std::to_string(level), level < levels ? std::to_string(level + 1) : last);
    return fmt::format(R"({{"AN": {}, "SD": {{"S": [{}]}}}})", holding("0", "1"), symbols);
}

std::string partFile(std::string_view clips, std::string_view parts = R"(<part name="a" image="i"/>)") {
    return fmt::format(R"(<parts><image name="i" file="sheet.png"/>{}{}</parts>)", parts, clips);
}

}  // namespace

TEST_CASE("the command refuses an atlas that contains itself, multiplies or nests too deeply at once") {
    CHECK_THAT(refusalOf(atlasTower(3, 2, "1")), mentions("contains itself"));
    CHECK_THAT(refusalOf(atlasTower(30, 10, "dot")), mentions("limit of 65535"));
    CHECK_THAT(refusalOf(atlasTower(5'000, 1, "dot")), mentions("limit of 64"));
}

TEST_CASE("the command refuses a part file or a Sparrow sheet past a limit at once") {
    CHECK_THAT(refusalOf(partFile("<clip name='a'>" + copies(65'536, "<frame/>") + "</clip>")),
               mentions("frames is past the limit of 65535"));
    CHECK_THAT(refusalOf(partFile("<clip name='a'><frame/></clip>", copies(65'536, "<part name='#'/>"))),
               mentions("layers is past the limit of 65535"));
    CHECK_THAT(refusalOf(partFile(copies(65'536, "<clip name='#'><frame/></clip>"))), mentions("limit of 65535"));
    CHECK_THAT(refusalOf(partFile("<clip name='a' repeat='9999999'><frame/></clip>")), mentions("65535"));
    CHECK_THAT(refusalOf(partFile("<clip name='a' canvasWidth='16385' canvasHeight='1'><frame/></clip>")),
               mentions("limit of 1 to 16384"));
    CHECK_THAT(refusalOf(partFile(copies(200'000, "<a>") + copies(200'000, "</a>"))), mentions("limit of 64"));
    CHECK_THAT(refusalOf("<TextureAtlas imagePath='sheet.png'>" + copies(65'536, "<SubTexture/>") + "</TextureAtlas>"),
               mentions("frames is past the limit of 65535"));
}

#ifdef CELDYE_WITH_FLASH

TEST_CASE("the command refuses a SWF that contains itself, multiplies or nests too deeply at once") {
    CHECK_THAT(refusalOf(file(join({sprite(1, {place({.id = 1}), showFrames()}), place({.id = 1}), showFrames()}))),
               mentions("contains itself"));
    CHECK_THAT(refusalOf(tower(30, 10)), mentions("parts in one frame is past the limit of 65535"));
    CHECK_THAT(refusalOf(tower(4, 10, 60'000)), mentions("parts over all frames is past the limit"));
    CHECK_THAT(refusalOf(tower(5'000, 1)), mentions("limit of 64"));
}

TEST_CASE("the command refuses a SWF's canvas or frames past the limit at once") {
    CHECK_THAT(refusalOf(file(showFrames(), {16'385, 20})), mentions("limit of 1 to 16384"));
    CHECK_THAT(refusalOf(file(showFrames(65'536))), mentions("frames is past the limit of 65535"));
}

TEST_CASE("the command refuses a SWF with too much to draw before it draws any") {
    const auto shapes = [](unsigned count, const std::vector<Path>& paths) {
        Writer tags;
        for (unsigned id = 1; id <= count; ++id)
            tags.bytes(shape(id, {solid(white)}, paths)).bytes(place({.depth = id, .id = id}));
        return file(tags.bytes(showFrames()));
    };
    CHECK_THAT(refusalOf(shapes(40, {outline({0, 0, 3000, 3000})})), mentions("limit of 1073741824 bytes"));
    CHECK_THAT(refusalOf(shapes(10, std::vector(5'000, outline({0, 0, 3000, 3000})))),
               mentions("drawing the shapes passes the limit"));
}

#endif

}  // namespace celdye::test::swf
