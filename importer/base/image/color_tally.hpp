#pragma once

#include <celdye/color.hpp>

#include "runtime/support/bytes.hpp"

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <cstdlib>
#include <optional>
#include <span>
#include <unordered_map>
#include <vector>

namespace celdye::detail {

[[nodiscard]] constexpr Color withAlpha(Color color, std::uint8_t alpha) noexcept {
    return {color.r, color.g, color.b, alpha};
}

/// `0xrrggbb`, the key of whatever matches colours on RGB.
[[nodiscard]] constexpr std::uint32_t rgbKey(Color color) noexcept {
    return std::uint32_t{color.r} << 16 | std::uint32_t{color.g} << 8 | color.b;
}

[[nodiscard]] constexpr Color colorOfKey(std::uint32_t key) noexcept {
    return {static_cast<std::uint8_t>(key >> 16), static_cast<std::uint8_t>(key >> 8), static_cast<std::uint8_t>(key)};
}

inline constexpr std::array rgbChannels{&Color::r, &Color::g, &Color::b};

/// The largest difference in red, green or blue, which is what a tolerance limits.
[[nodiscard]] inline int channelDistance(Color a, Color b) noexcept {
    return std::max({std::abs(a.r - b.r), std::abs(a.g - b.g), std::abs(a.b - b.b)});
}

/// The index of the nearest of `colors` that is within `tolerance` and not transparent. The first wins a tie.
[[nodiscard]] std::optional<std::size_t> nearestWithin(std::span<const Color> colors, Color color,
                                                       int tolerance) noexcept;

/// Numbers distinct RGBA colours in the order that they first come, and counts each.
class ColorTally {
public:
    /// Returns the colour's number.
    std::size_t add(Color color, std::uint64_t count = 1);

    [[nodiscard]] const std::vector<Color>& colors() const noexcept { return colors_; }
    [[nodiscard]] const std::vector<std::uint64_t>& counts() const noexcept { return counts_; }

private:
    std::unordered_map<std::uint32_t, std::size_t> numbers_;
    std::array<std::size_t, 256> recent_{};  ///< A guess at each colour's number, which spares most searches.
    std::vector<Color> colors_;
    std::vector<std::uint64_t> counts_;
};

/// Pixels in a row that have one colour of a tally.
struct ColorRun {
    std::uint32_t number = 0;
    std::uint32_t length = 0;
};

/// How many pixels at the start of some RGBA bytes are the same. There must be one.
[[nodiscard]] std::size_t runLength(ByteSpan rgba) noexcept;

/// Calls `visit(color, start, length)` for each run of equal pixels. Pixel art is mostly runs, so this saves look-ups.
template <typename Visit>
void forEachRun(ByteSpan rgba, Visit visit) {
    for (std::size_t start = 0; start < rgba.size() / sizeof(Color);) {
        const ByteSpan rest = rgba.subspan(start * sizeof(Color));
        const std::size_t length = runLength(rest);
        visit(Color{rest[0], rest[1], rest[2], rest[3]}, start, length);
        start += length;
    }
}

}  // namespace celdye::detail
