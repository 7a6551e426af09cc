#include <celdye/recolor.hpp>

#include "tests/support/catch.hpp"
#include "tests/support/pictures.hpp"

namespace celdye::test {
namespace {

using namespace paint;

Colors recolored(const Colors& pixels, const Recoloring& recoloring) {
    return shownPixels(recolor(pictureOfRow(pixels), recoloring));
}

}  // namespace

TEST_CASE("swaps are simultaneous") {
    CHECK(recolored({red, blue, green}, {{red, blue}, {blue, red}}) == Colors{blue, red, green});
}

TEST_CASE("colours match on RGB and keep their alpha, and a transparent target erases") {
    CHECK(recolored({{255, 0, 0, 90}, green, transparent}, {{red, green, black}, {blue, transparent, white}}) ==
          Colors{{0, 0, 255, 90}, transparent, transparent});
}

TEST_CASE("a palette's transparent entry does not match black") {
    CHECK(recolored({black}, {{transparent, red}, {transparent, blue}}) == Colors{black});
}

TEST_CASE("snapping goes by how colours look, not by their numbers") {
    // By the numbers, this grey is nearer black.
    const Recoloring snap{.from = {black, white}, .to = {black, white}, .nearest = true};
    CHECK(recolored({{110, 110, 110, 40}, {90, 90, 90}}, snap) == Colors{{255, 255, 255, 40}, black});
}

TEST_CASE("indices go into red, and a colour with no index is refused") {
    const Recoloring indices{.from = {green, blue, red}, .toIndices = true};
    CHECK(recolored({red, {0, 0, 255, 9}, transparent}, indices) == Colors{{2, 0, 0}, {1, 0, 0, 9}, transparent});
    CHECK_THROWS_WITH(recolored({white}, indices), mentions("#ffffff"));
    CHECK_THROWS_WITH(recolored({red}, {.from = Colors(257), .toIndices = true}), mentions("256"));
}

TEST_CASE("palettes of different lengths are refused, as is going by index with no indices") {
    CHECK_THROWS_WITH(recolored({red}, {{red, green}, {blue}}), mentions("2 colours to 1"));
    CHECK_THROWS_WITH(recolored({red}, {.to = {blue}}), mentions("not indexed"));
}

TEST_CASE("a pair teaches its commonest changes, and says where it contradicts itself") {
    Warnings warnings;
    const Recoloring learned = learnRecoloring(pictureOfRow({red, red, red, green, transparent}),
                                               pictureOfRow({white, blue, blue, transparent, transparent}), warnings);
    CHECK(recolored({green, red}, learned) == Colors{transparent, blue});
    REQUIRE(warnings.size() == 1);
    CHECK_THAT(warnings[0].message, mentions("#ff0000 becomes #0000ff"));
    CHECK_THAT(warnings[0].message, mentions("#ffffff (1 pixel, the first at 0,0)"));
    CHECK_THROWS_WITH(learnRecoloring(pictureOfRow({red}), pictureOfRow({red, red}), warnings), mentions("size"));
}

}  // namespace celdye::test
