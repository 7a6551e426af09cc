#include "runtime/scene/quads/held_images.hpp"

#include "runtime/draw/lit.hpp"

namespace celdye::detail {

void HeldImages::endFrame() noexcept {
    entries_.endFrame();
    // What is kept for the next frame must not keep the space of an asset that has gone.
    if (std::ranges::any_of(guests_, [](const Guest& guest) { return guest.residence->asset.expired(); }))
        entries_.endFrame();
    guests_.clear();
}

const Guest& HeldImages::admitAnother(const AssetPtr& asset, const GroundLayers& ground) {
    const AssetData& data = asset->data();
    auto place = std::ranges::lower_bound(guests_, data.serial, {}, &Guest::serial);
    if (place == guests_.end() || place->serial != data.serial) {
        Guest guest{&data, data.serial, images_.residenceOf(asset), ground.findIn(*asset)};
        guest.ground = images_.groundNumber(*guest.residence, guest.groundLayers);
        place = guests_.insert(place, std::move(guest));
    }
    last_ = static_cast<std::size_t>(place - guests_.begin());
    return *place;
}

const Guest& HeldImages::guest(const AssetData& asset) noexcept {
    if (guests_[last_].serial == asset.serial) return guests_[last_];
    return *std::ranges::lower_bound(guests_, asset.serial, {}, &Guest::serial);
}

void HeldImages::light(const CacheEntry& entry, const Matrix& toEntry, DrawItems items) {
    const Tile& last = entry.tiles[entry.tiles.size() - 1];
    const Size size{static_cast<int>(last.corner.x) + last.width, static_cast<int>(last.corner.y) + last.height};
    // The normals must be those of the entry's space, and so must not be left to its pixels' matrix to turn.
    DrawList moved{items.begin(), items.end()};
    for (DrawItem& item : moved) item.matrix = toEntry * item.matrix;
    images_.addSurface(entry.tiles, size, composeSurface(moved, entry.matrix.inverse().value_or(Matrix{}), size));
}

}  // namespace celdye::detail
