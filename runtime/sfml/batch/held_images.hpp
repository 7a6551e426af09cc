#pragma once

#include "runtime/draw/draw_list.hpp"
#include "runtime/sfml/batch/ground_layers.hpp"
#include "runtime/sfml/store/image_store.hpp"

#include <cstdint>
#include <memory>
#include <vector>

namespace celdye::detail {

/// The images and cache entries that one part of a batch draws with. They stay put while it holds them.
class HeldImages {
public:
    /// An asset that is being drawn.
    struct Guest {
        std::uint64_t serial = 0;
        std::shared_ptr<Residence> residence;
        InlineVector<LayerId, 4> groundLayers;
    };

    explicit HeldImages(ImageStore& images) noexcept : images_(images) {}

    void clear() noexcept;

    /// The reference lasts until another asset is admitted.
    const Guest& admit(const AssetPtr& asset, const GroundLayers& ground);
    /// The asset must have been admitted.
    [[nodiscard]] const Guest& guest(const AssetData& asset) noexcept;

    /// The cache's entry for `key`, made from the items by `derive` if there is none.
    template <typename Derive>
    [[nodiscard]] const CacheEntry& cached(const ExactKey& key, DrawItems items, Derive derive) {
        std::shared_ptr<const CacheEntry> entry = images_.findCached(key);
        return *entries_.emplace_back(entry ? std::move(entry) : images_.cache(key, items, derive()));
    }

    [[nodiscard]] ImageStore& store() const noexcept { return images_; }

private:
    ImageStore& images_;
    std::vector<Guest> guests_;  ///< Sorted by serial.
    std::size_t lastGuest_ = 0;
    std::vector<std::shared_ptr<const CacheEntry>> entries_;
};

}  // namespace celdye::detail
