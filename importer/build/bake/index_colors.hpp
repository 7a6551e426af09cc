#pragma once

#include "importer/base/image/color_tally.hpp"
#include "importer/build/bake/bake.hpp"

#include <array>
#include <cstddef>
#include <cstdint>
#include <vector>

namespace celdye::detail {

/// A palette of opaque colours that grows as it meets new ones.
class ColorTable {
public:
    static constexpr std::size_t capacity = 256;
    static constexpr int full = -1;

    /// The entry with this RGB, added if need be, or `full` if there is no room for it.
    [[nodiscard]] int entryFor(Color color) {
        const std::uint32_t key = rgbKey(color) | taken;
        const std::size_t bucket = (key * 0x9e3779b1U) >> (32 - bucketBits);
        return keys_[bucket] == key ? entries_[bucket] : findOrAdd(bucket, key, color);
    }

    /// Forgets all but the first `count` colours.
    void shrinkTo(std::size_t count) {
        for (std::size_t bucket = 0; bucket < keys_.size(); ++bucket)
            if (entries_[bucket] >= count) keys_[bucket] = 0;
        colors_.resize(count);
    }

    [[nodiscard]] const std::vector<Color>& colors() const noexcept { return colors_; }

private:
    static constexpr int bucketBits = 11;
    static constexpr std::uint32_t taken = 1U << 24;

    /// Apart, so that `entryFor` is small enough to inline into loops over pixels.
    int findOrAdd(std::size_t bucket, std::uint32_t key, Color color) {
        for (; keys_[bucket] != 0; bucket = (bucket + 1) % keys_.size())
            if (keys_[bucket] == key) return entries_[bucket];
        if (colors_.size() == capacity) return full;
        keys_[bucket] = key;
        entries_[bucket] = static_cast<std::uint8_t>(colors_.size());
        colors_.push_back({color.r, color.g, color.b});
        return entries_[bucket];
    }

    std::array<std::uint32_t, 1 << bucketBits> keys_{};
    std::array<std::uint8_t, 1 << bucketBits> entries_{};
    std::vector<Color> colors_;
};

/// Indexes RGBA images by RGB, layer by layer, starting a new palette whenever 256 colours are not enough. An image
/// that has more by itself stays direct. If one palette does for all, the sprite's own gives its order.
void indexColors(Draft& draft);

/// The new index of each old one.
using EntryMap = std::array<std::uint8_t, 256>;

void remapEntries(Image& image, const EntryMap& newEntries) noexcept;

}  // namespace celdye::detail
