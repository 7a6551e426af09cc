#pragma once

#include <celdye/color.hpp>

namespace celdye::detail {

/// Björn Ottosson's Oklab space, in which equal distances look about equally different.
struct Oklab {
    float lightness = 0;
    float a = 0;
    float b = 0;

    friend bool operator==(Oklab, Oklab) = default;
    friend Oklab operator+(Oklab x, Oklab y) noexcept { return {x.lightness + y.lightness, x.a + y.a, x.b + y.b}; }
    friend Oklab operator-(Oklab x, Oklab y) noexcept { return {x.lightness - y.lightness, x.a - y.a, x.b - y.b}; }
    friend Oklab operator*(Oklab x, float by) noexcept { return {x.lightness * by, x.a * by, x.b * by}; }
};

[[nodiscard]] inline float squaredDistance(Oklab x, Oklab y) noexcept {
    const Oklab gap = x - y;
    return gap.lightness * gap.lightness + gap.a * gap.a + gap.b * gap.b;
}

/// Between a channel of sRGB and its light, from 0 to 1. The second clamps.
[[nodiscard]] double toLinear(std::uint8_t channel) noexcept;
[[nodiscard]] std::uint8_t fromLinear(double linear) noexcept;

[[nodiscard]] Oklab toOklab(Color color) noexcept;

/// Clamps each channel into sRGB.
[[nodiscard]] Color fromOklab(Oklab color, std::uint8_t alpha = 255) noexcept;

}  // namespace celdye::detail
