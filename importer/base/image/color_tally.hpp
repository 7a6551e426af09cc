#pragma once

#include <celdye/color.hpp>

#include "runtime/support/bytes.hpp"

#include <array>
#include <cstddef>
#include <cstdint>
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

struct Quantized {
    std::vector<Color> palette;
    std::vector<std::size_t> entryOf;  ///< For each colour of the tally, the palette entry that stands for it.
};

/// At most `most` (1 or more) colours to stand for all of an opaque tally. If it has no more, they are its own.
[[nodiscard]] Quantized quantize(const ColorTally& tally, std::size_t most);

}  // namespace celdye::detail
