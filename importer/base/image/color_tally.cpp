#include "importer/base/image/color_tally.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <cstring>
#include <tuple>

namespace celdye::detail {

std::size_t ColorTally::add(Color color, std::uint64_t count) {
    const auto key = std::bit_cast<std::uint32_t>(color);
    std::size_t& number = recent_[key * 0x9e3779b1U >> 24];
    if (number >= colors_.size() || std::bit_cast<std::uint32_t>(colors_[number]) != key) {
        number = numbers_.try_emplace(key, colors_.size()).first->second;
        if (number == colors_.size()) {
            colors_.push_back(color);
            counts_.push_back(0);
        }
    }
    counts_[number] += count;
    return number;
}

std::size_t runLength(ByteSpan rgba) noexcept {
    std::size_t end = sizeof(Color);
    const auto repeats = [&](std::size_t bytes) {
        return rgba.size() - end >= bytes && std::memcmp(&rgba[end], &rgba[end - sizeof(Color)], bytes) == 0;
    };
    // Most of a sheet is empty, so it pays to cross long runs in strides.
    constexpr std::size_t stride = 8 * sizeof(Color);
    while (repeats(stride)) end += stride;
    while (repeats(sizeof(Color))) end += sizeof(Color);
    return end / sizeof(Color);
}

std::optional<std::size_t> nearestWithin(std::span<const Color> colors, Color color, int tolerance) noexcept {
    std::optional<std::size_t> nearest;
    int least = 0;
    for (std::size_t i = 0; i < colors.size(); ++i) {
        if (colors[i].a == 0 || channelDistance(colors[i], color) > tolerance) continue;
        int squared = 0;
        for (std::uint8_t Color::*const channel : rgbChannels)
            squared += (colors[i].*channel - color.*channel) * (colors[i].*channel - color.*channel);
        if (!nearest || squared < least) std::tie(nearest, least) = std::pair{i, squared};
    }
    return nearest;
}

}  // namespace celdye::detail
