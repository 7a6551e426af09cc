// The arithmetic here and in blend.cpp follows Aseprite's, so that pixels match its editor's. That is in
// src/doc/blend_funcs.cpp of its Document Library: copyright Igara Studio S.A. and David Capello, under the MIT
// licence.
#pragma once

#include <celdye/color.hpp>

#include <algorithm>

namespace celdye::detail {

/// `a * b / 255`, rounded as Aseprite rounds it. `a` may be negative.
[[nodiscard]] constexpr int scaleBy255(int a, int b) noexcept {
    const int product = a * b + 128;
    return (product + (product >> 8)) >> 8;
}

[[nodiscard]] constexpr std::uint8_t multiplyAlpha(std::uint8_t a, std::uint8_t b) noexcept {
    return static_cast<std::uint8_t>(scaleBy255(a, b));
}

[[nodiscard]] constexpr Color withOpacity(Color color, std::uint8_t opacity) noexcept {
    return {color.r, color.g, color.b, multiplyAlpha(color.a, opacity)};
}

[[nodiscard]] constexpr Color premultiplied(Color color) noexcept {
    return {multiplyAlpha(color.r, color.a), multiplyAlpha(color.g, color.a), multiplyAlpha(color.b, color.a), color.a};
}

[[nodiscard]] constexpr Color unpremultiplied(Color color) noexcept {
    if (color.a == 0) return transparent;
    const auto straight = [alpha = int{color.a}](int channel) {
        return static_cast<std::uint8_t>(std::min((channel * 255 + alpha / 2) / alpha, 255));
    };
    return {straight(color.r), straight(color.g), straight(color.b), color.a};
}

/// The normal blend mode. Aseprite truncates where the textbook rounds.
[[nodiscard]] constexpr Color over(Color backdrop, Color source) noexcept {
    if (source.a == 0) return backdrop;
    if (source.a == 255 || backdrop.a == 0) return source;
    const int alpha = source.a + backdrop.a - scaleBy255(backdrop.a, source.a);
    const auto channel = [&](int below, int above) {
        const int change = (above - below) * source.a;
        return static_cast<std::uint8_t>(below +
                                         (alpha == 255 ? change / 255 : change / alpha));  // The first is cheaper.
    };
    return {channel(backdrop.r, source.r), channel(backdrop.g, source.g), channel(backdrop.b, source.b),
            static_cast<std::uint8_t>(alpha)};
}

}  // namespace celdye::detail
