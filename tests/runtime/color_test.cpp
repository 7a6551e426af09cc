#include "tests/support/catch.hpp"

#include "runtime/color/oklab.hpp"

namespace celdye::test {

TEST_CASE("colours are read as people type them") {
    CHECK(parseColor("#FF8000") == Color{255, 128, 0});
    CHECK(parseColor(" ff800040\r") == Color{255, 128, 0, 64});
    CHECK(parseColor("#f80") == Color{255, 136, 0});
    CHECK(toHex({1, 171, 255, 0}) == "#01abff00");
    for (const char* bad : {"", "#", "#ff80", "#gg0000", "red", "#-12345"})
        CHECK_THROWS_WITH(parseColor(bad), mentions("is not a colour"));
}

TEST_CASE("blend modes are known by the editor's names and the export's") {
    CHECK(parseBlendMode("Color Dodge") == BlendMode::ColorDodge);
    CHECK(parseBlendMode("hue") == BlendMode::Hue);
    CHECK(blendModeName(BlendMode::Divide) == "divide");
    CHECK_THROWS_WITH(parseBlendMode("mutliply"), mentions("\"multiply\""));
}

TEST_CASE("blend modes give the textbook results on opaque colours") {
    const Color below{200, 100, 50};
    const Color above{128, 255, 0};
    CHECK(blend(below, above, BlendMode::Multiply) == Color{100, 100, 0});
    CHECK(blend(below, above, BlendMode::Screen) == Color{228, 255, 50});
    CHECK(blend(below, above, BlendMode::Darken) == Color{128, 100, 0});
    CHECK(blend(below, above, BlendMode::Lighten) == Color{200, 255, 50});
    CHECK(blend(below, above, BlendMode::Difference) == Color{72, 155, 50});
    CHECK(blend(below, above, BlendMode::Addition) == Color{255, 255, 50});
    CHECK(blend(below, above, BlendMode::Subtract) == Color{72, 0, 50});
    CHECK(blend(below, above, BlendMode::Divide) == Color{255, 100, 255});
    CHECK(blend(below, {90, 90, 90}, BlendMode::Color) == Color{124, 124, 124});
}

TEST_CASE("a blend mode acts less over a translucent backdrop, and not at all over none") {
    CHECK(blend(transparent, {10, 20, 30}, BlendMode::Multiply, 128) == Color{10, 20, 30, 128});
    // From the normal result, 200, halfway to the blended 0, and then halfway again.
    CHECK(blend({0, 0, 0, 128}, {200, 200, 200}, BlendMode::Multiply) == Color{50, 50, 50});
}

TEST_CASE("palettes mix and cycle") {
    const std::vector<Color> palette{{0, 0, 0}, {10, 0, 0}, {20, 0, 0}, {30, 0, 0}};
    const std::vector<Color> other{{100, 50, 0, 55}};
    CHECK(mixPalettes(palette, other, 0.5F) ==
          std::vector<Color>{{50, 25, 0, 155}, palette[1], palette[2], palette[3]});
    CHECK(cyclePalette(palette, 1, 3, 1) == std::vector{palette[0], palette[3], palette[1], palette[2]});
    CHECK(cyclePalette(palette, 1, 3, -2) == cyclePalette(palette, 1, 3, 1));
    CHECK_THROWS_AS(cyclePalette(palette, 2, 3, 1), Error);
}

TEST_CASE("one picked colour keeps a ramp's shading") {
    const std::vector<Color> azure{{36, 44, 104}, {44, 80, 164}, {60, 128, 212}, {116, 184, 240}};
    CHECK(shadeRamp(azure, azure[2]) == azure);

    const std::vector<Color> red = shadeRamp(azure, {200, 40, 40});
    CHECK(red[2] == Color{200, 40, 40});
    for (std::size_t i = 1; i < red.size(); ++i) {
        CHECK(detail::toOklab(red[i]).lightness > detail::toOklab(red[i - 1]).lightness);
        CHECK(red[i].r > red[i].b);
    }
}

TEST_CASE("yellow gets warm shadows, and black and white keep their shading") {
    const std::vector<Color> azure{{36, 44, 104}, {44, 80, 164}, {60, 128, 212}, {116, 184, 240}};
    const Color shadow = shadeRamp(azure, {240, 220, 40})[0];
    CHECK(shadow.r > shadow.g + 20);  // In olive they are about equal.

    for (const Color picked : {Color{}, white}) {
        const std::vector<Color> shaded = shadeRamp(azure, picked);
        CHECK((picked == white ? shaded.back() : shaded.front()) == picked);
        for (std::size_t i = 1; i < shaded.size(); ++i) CHECK(shaded[i].g > shaded[i - 1].g + 7);
    }
}

}  // namespace celdye::test
