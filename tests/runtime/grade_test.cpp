#include <celdye/grade.hpp>
#include <celdye/render.hpp>

#include "runtime/color/oklab.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/pictures.hpp"
#include "tests/support/sketch.hpp"

#include <random>

namespace celdye::test {
namespace {

/// Red becomes green, green blue and blue red.
constexpr std::string_view turningCube =
    "TITLE \"turn\"\nLUT_3D_SIZE 2\n"
    "0 0 0\n0 1 0\n0 0 1\n0 1 1\n1 0 0\n1 1 0\n1 0 1\n1 1 1\n";

Color turned(Color color) { return {color.b, color.r, color.g, color.a}; }

Picture turned(Picture picture) {
    for (Color& pixel : picture.pixels()) pixel = turned(pixel);
    return picture;
}

}  // namespace

TEST_CASE("an overlay blends as Aseprite does, and no grade changes alpha") {
    const Grade dusk = Grade::overlay({128, 64, 255}, 1, BlendMode::Multiply);
    CHECK(dusk({200, 200, 200, 90}) == Color{100, 50, 200, 90});
    CHECK(dusk(transparent) == transparent);
    CHECK(dusk.faded(0.5F)({200, 200, 200}) == Color{150, 125, 200});
    CHECK(dusk.then(Grade::cube(turningCube))({200, 200, 200}) == Color{200, 100, 50});
    CHECK_THROWS_WITH(Grade::overlay(white, 1, BlendMode::Erase), mentions("only alpha"));
}

TEST_CASE("grades that are made alike are equal, and an idle one is none") {
    CHECK(Grade::overlay(white, 0.5F) == Grade::overlay(white, 0.5F));
    CHECK(Grade::overlay(white, 0.5F) != Grade::overlay(white, 0.6F));
    CHECK(Grade::cube(turningCube).then({}) == Grade::cube(turningCube));
    CHECK_FALSE(Grade::overlay(white, 0));
    CHECK_FALSE(Grade::cube(turningCube).faded(0));
}

TEST_CASE("a table is exact for its own colours, and takes others along") {
    const Colors day{{200, 40, 40}, {40, 200, 40}, {220, 220, 220}};
    const Colors night{{80, 20, 50}, {20, 80, 50}, {90, 90, 130}};
    const Grade grade = Grade::table(day, night);
    for (std::size_t i = 0; i < day.size(); ++i) CHECK(grade(day[i]) == night[i]);
    CHECK(detail::squaredDistance(detail::toOklab(grade({205, 50, 40})), detail::toOklab(night[0])) < 0.02F * 0.02F);
    CHECK_THROWS_WITH(Grade::table(day, Colors{white}), mentions("3 colours to 1"));
}

TEST_CASE("a gradient maps lightness along its colours") {
    const Grade grade = Grade::gradient(Colors{paint::blue, paint::red, paint::green});
    CHECK(grade(paint::black) == paint::blue);
    CHECK(grade(white) == paint::green);
    const Color half = grade({99, 99, 99});  // Oklab's lightness is 0.4997.
    CHECK((half.r >= 254 && half.g < 8 && half.b < 8));
    CHECK_THROWS_AS(Grade::gradient(Colors{white}), Error);
}

TEST_CASE("a .cube is read with red changing fastest, however it was saved") {
    const Grade plain = Grade::cube(turningCube);
    std::mt19937 random{1};
    for (int i = 0; i < 200; ++i) {
        const auto byte = [&] { return static_cast<std::uint8_t>(random()); };
        const Color color{byte(), byte(), byte()};
        CHECK(plain(color) == turned(color));
    }
    CHECK(Grade::cube("\xef\xbb\xbf# Gr\xf6\xdf"
                      "e\r\nlut_3d_size\t2\r\nDOMAIN_MIN 0 0 0\r\n\r\n0 0 0\r\n0 1.0 0\r\n0 0 1e0\r\n"
                      "0 1 1\r\n1 0 0\r\n1 1 0\r\n1 0 1\r\n1 1 1") == plain);
    CHECK(Grade::cube("LUT_1D_SIZE 3\nLUT_1D_INPUT_RANGE 0 2\n1 0 0\n0 0.2 1\n0 0 0")(white) == Color{0, 51, 255});
}

TEST_CASE("a damaged .cube is refused, with its line") {
    CHECK_THROWS_WITH(Grade::cube("LUT_3D_SIZE 2\n0 0 0"), mentions("1 of its 8"));
    CHECK_THROWS_WITH(Grade::cube("LUT_3D_SIZE 2\n0 0,5 0"), mentions("line 2"));
    CHECK_THROWS_WITH(Grade::cube("LUT_3D_SIZE 9999"), mentions("256"));
    CHECK_THROWS_WITH(Grade::cube("LUT_1D_SIZE 2\nLUT_3D_SIZE 2"), mentions("second table"));
    CHECK_THROWS_WITH(Grade::cube("LUT_1D_SIZE 2\nDOMAIN_MAX 0 1 1\n0 0 0\n1 1 1"), mentions("DOMAIN_MAX"));
    CHECK_THROWS_AS(Grade::cube(""), Error);
}

TEST_CASE("a look's grade comes after its dyes, and outlasts later changes") {
    const Grade grade = Grade::cube(turningCube);
    const Look day{dollSketch().asset()};
    Character plain{day};
    Character graded{day.graded(grade)};
    CHECK(graded.look() != day);
    CHECK(graded.look().graded({}) == day);
    for (Character* character : {&plain, &graded}) {
        character->dye("cloth", ink('r'));
        character->wear("hat", "cap");
        CHECK(character->rebind(dollSketch().asset()).empty());
    }
    CHECK(render(graded) == turned(render(plain)));
    CHECK(graded.look().save() == plain.look().save());
}

TEST_CASE("a grade reaches art that has no palette") {
    Sketch sketch{{2, 1}, 1};
    detail::Cel& cel = sketch.cel("photo", 0, "rr");
    cel.palette = {};
    sketch.art.images[cel.image.index()] = {.size = {2, 1}, .bytes = {9, 80, 200, 255, 1, 2, 3, 128}};
    const Look look{sketch.asset()};
    for (const int scale : {1, 2})
        CHECK(render(Character{look.graded(Grade::cube(turningCube))}, {.scale = scale}) ==
              turned(render(Character{look}, {.scale = scale})));
}

}  // namespace celdye::test
