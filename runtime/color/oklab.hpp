#pragma once

#include <celdye/color.hpp>

namespace celdye::detail {

/// Björn Ottosson's Oklab space, in which equal distances look about equally different.
struct Oklab {
    float lightness = 0;
    float a = 0;
    float b = 0;
};

[[nodiscard]] Oklab toOklab(Color color) noexcept;

/// Clamps each channel into sRGB.
[[nodiscard]] Color fromOklab(Oklab color, std::uint8_t alpha = 255) noexcept;

}  // namespace celdye::detail
