#pragma once

#include "runtime/scene/quads/ground_layers.hpp"
#include "runtime/scene/store/image_store.hpp"

#include <algorithm>
#include <cstdint>
#include <memory>
#include <vector>

namespace celdye::detail {

/// An asset that is being drawn.
struct Guest {
    const AssetData* asset = nullptr;  ///< Only while a character of it is being added.
    std::uint64_t serial = 0;
    std::shared_ptr<Residence> residence;
    GroundList groundLayers;
    std::uint16_t ground = 0;  ///< Their number in the residence.

    [[nodiscard]] bool isGround(LayerId layer) const noexcept {
        return ground != 0 && std::ranges::any_of(groundLayers, [&](LayerId it) { return asset->isWithin(layer, it); });
    }
};

/// The images and cache entries that one part of a scene draws with. They stay put while it holds them.
class HeldImages {
public:
    explicit HeldImages(ImageStore& images) noexcept : images_(images), entries_(images.entries()) {}

    void endFrame() noexcept;

    /// The reference lasts until another asset is admitted.
    const Guest& admit(const AssetPtr& asset, const GroundLayers& ground) {
        const bool isLast = last_ < guests_.size() && guests_[last_].serial == asset->data().serial;
        return isLast ? guests_[last_] : admitAnother(asset, ground);
    }
    /// The asset must have been admitted.
    [[nodiscard]] const Guest& guest(const AssetData& asset) noexcept;

    [[nodiscard]] const Tiles& tilesOf(const Guest& guest, ImageId image, LayerId layer) {
        return images_.tilesOf(*guest.residence, *guest.asset, image, layer, residing_);
    }

    /// Whether images come with their surfaces.
    void setLit(bool lit) noexcept { residing_ = lit ? Residence::Stage::Lit : Residence::Stage::Placed; }
    /// Whether an entry has its surface.
    [[nodiscard]] bool isLit(const CacheEntry& entry) const { return images_.hasSurface(entry.tiles); }
    /// Gives an entry that was made from the items its surface. `toEntry` goes from their space to the one that its
    /// matrix places it in.
    void light(const CacheEntry& entry, const Matrix& toEntry, DrawItems items);

    /// The entry of a ticket, or null if it has gone.
    [[nodiscard]] const CacheEntry* use(Ticket ticket) { return entries_.use(ticket); }

    /// The ticket of a key's entry, which is now in use; or 0 if it is optional and has no room. `make` fills in a
    /// missing one, and returns its pixels.
    template <typename Make>
    [[nodiscard]] Ticket cached(const ExactKey& key, const AssetData& asset, Need need, Make make) {
        std::optional<Ticket> ticket = images_.holdCached(key);
        if (!ticket) {
            CacheEntry entry;
            entry.assetSerial = asset.serial;
            EntryPixels pixels = make(entry);
            ticket = images_.cache(key, std::move(entry), std::move(pixels), need);
        }
        if (ticket) entries_.adopt(*ticket);
        return ticket.value_or(0);
    }

    [[nodiscard]] ImageStore& store() const noexcept { return images_; }

private:
    const Guest& admitAnother(const AssetPtr& asset, const GroundLayers& ground);

    ImageStore& images_;
    Residence::Stage residing_ = Residence::Stage::Placed;
    std::vector<Guest> guests_;  ///< Sorted by serial.
    std::size_t last_ = 0;
    Holds<CacheEntry> entries_;
};

}  // namespace celdye::detail
