#include "runtime/sfml/batch/holdings.hpp"

#include <algorithm>

namespace celdye::detail {

Holdings::~Holdings() {
    clear();
    clear();
}

void Holdings::clear() noexcept {
    for (const std::uint32_t row : lastHeldRows_) rows_.release(row);
    lastHeldRows_.clear();
    lastHeldRows_.swap(heldRows_);
    lastKey_ = 0;
    guests_.clear();
    entries_.clear();
}

const Holdings::Guest& Holdings::admit(const AssetPtr& asset, std::span<const std::string> groundPaths) {
    const std::uint64_t serial = asset->data().serial;
    if (lastGuest_ < guests_.size() && guests_[lastGuest_].serial == serial) return guests_[lastGuest_];
    auto place = std::ranges::lower_bound(guests_, serial, {}, &Guest::serial);
    if (place == guests_.end() || place->serial != serial) {
        place = guests_.insert(place, {serial, images_.residenceOf(asset), {}});
        for (const std::string& path : groundPaths)
            if (const LayerId layer = asset->findLayer(path)) place->groundLayers.push_back(layer);
    }
    lastGuest_ = static_cast<std::size_t>(place - guests_.begin());
    return *place;
}

const Holdings::Guest& Holdings::guest(const AssetData& asset) noexcept {
    if (guests_[lastGuest_].serial == asset.serial) return guests_[lastGuest_];
    return *std::ranges::lower_bound(guests_, asset.serial, {}, &Guest::serial);
}

std::uint32_t Holdings::row(const DyedPalette* palette, const ColorTransform& transform) {
    if (palette != nullptr && transform == ColorTransform{}) return row(*palette);
    const std::uint64_t key = PaletteRows::keyOf(palette, transform);
    if (key != lastKey_) remember(key, rows_.hold(palette, transform));
    return heldRows_.back();
}

}  // namespace celdye::detail
