#include "runtime/sfml/batch/held_images.hpp"

#include <algorithm>

namespace celdye::detail {

void HeldImages::clear() noexcept {
    guests_.clear();
    entries_.clear();
}

const HeldImages::Guest& HeldImages::admit(const AssetPtr& asset, const GroundLayers& ground) {
    const std::uint64_t serial = asset->data().serial;
    if (lastGuest_ < guests_.size() && guests_[lastGuest_].serial == serial) return guests_[lastGuest_];
    auto place = std::ranges::lower_bound(guests_, serial, {}, &Guest::serial);
    if (place == guests_.end() || place->serial != serial)
        place = guests_.insert(place, {serial, images_.residenceOf(asset), ground.findIn(*asset)});
    lastGuest_ = static_cast<std::size_t>(place - guests_.begin());
    return *place;
}

const HeldImages::Guest& HeldImages::guest(const AssetData& asset) noexcept {
    if (guests_[lastGuest_].serial == asset.serial) return guests_[lastGuest_];
    return *std::ranges::lower_bound(guests_, asset.serial, {}, &Guest::serial);
}

}  // namespace celdye::detail
