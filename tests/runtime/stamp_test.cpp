#include "runtime/draw/stamp.hpp"

#include "runtime/color/blend.hpp"
#include "tests/support/catch.hpp"

#include <algorithm>
#include <random>

namespace celdye::test {

TEST_CASE("stamping gives Aseprite's normal blend at any width, alpha, mirroring and clipping") {
    std::mt19937 random{11};
    const auto upTo = [&](int end) { return static_cast<int>(random() % static_cast<unsigned>(end)); };
    const auto byte = [&] { return static_cast<std::uint8_t>(random()); };
    const auto alpha = [&] { return std::array<std::uint8_t, 6>{0, 0, 255, 255, 255, byte()}[upTo(6)]; };
    const auto color = [&] { return Color{byte(), byte(), byte(), alpha()}; };

    for (int round = 0; round < 2000; ++round) {
        const detail::DyedPalette palette{{color(), color(), color(), color()}};
        detail::Image image{.size = {1 + upTo(14), 1 + upTo(3)}, .format = detail::PixelFormat::Indexed};
        for (int texel = 0; texel < image.size.width * image.size.height; ++texel)
            image.bytes.insert(image.bytes.end(), {static_cast<std::uint8_t>(upTo(5)), alpha()});
        Picture stamped{{12, 3}};
        std::ranges::generate(stamped.pixels(), color);
        const bool mirrored = upTo(2) == 0;
        const Point origin{upTo(20) - 4, upTo(5) - 2};

        Picture expected = stamped;
        for (int y = 0; y < expected.height(); ++y) {
            for (int x = 0; x < expected.width(); ++x) {
                const Point at{mirrored ? origin.x - 1 - x : x - origin.x, y - origin.y};
                if (at.x < 0 || at.y < 0 || at.x >= image.size.width || at.y >= image.size.height) continue;
                Color source = palette.at(image.row(at.y)[2 * at.x]);
                source.a = detail::multiplyAlpha(source.a, image.row(at.y)[2 * at.x + 1]);
                expected.at(x, y) = detail::over(expected.at(x, y), source);
            }
        }
        const Matrix matrix{mirrored ? -1.F : 1.F, 0, 0, 1, static_cast<float>(origin.x), static_cast<float>(origin.y)};
        REQUIRE(detail::Stamper{}.stamp({.image = &image, .palette = &palette, .matrix = matrix}, {}, stamped));
        REQUIRE((stamped == expected));
    }
}

}  // namespace celdye::test
