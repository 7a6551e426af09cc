#pragma once

#include <celdye/sfml/renderer.hpp>

#include "runtime/asset/asset_data.hpp"
#include "runtime/draw/derived_images.hpp"
#include "runtime/sfml/store/atlas.hpp"

#include <atomic>
#include <cstdint>
#include <memory>
#include <mutex>
#include <unordered_map>
#include <vector>

namespace celdye::detail {

/// Where one asset's images are. They go onto a page when they are first drawn, so a large wardrobe costs what is worn.
struct Residence {
    struct Place {
        std::atomic<bool> ready{false};
        Tiles tiles;
    };

    std::weak_ptr<const Asset> asset;
    std::vector<Place> images;
};

/// Images that were worked out on the CPU, on their pages.
struct CacheEntry {
    struct Piece {
        Tiles tiles;
        Matrix matrix;
        std::size_t palette = 0;
    };

    std::vector<Piece> pieces;
    bool possible = true;  ///< False to remember that these cels cannot be flattened as indices.
    std::uint64_t assetSerial = 0;
    std::uint64_t lastUse = 0;
    std::size_t bytes = 0;
    std::vector<std::shared_ptr<const InternedColors>> palettes;  ///< Those that its key names.
};

/// All that is on the atlas: assets' own images, and the cache. Whatever is held by a pointer stays where it is.
/// Any thread may call it.
class ImageStore {
public:
    explicit ImageStore(const RendererOptions& options) : atlas_(options.pageSize), cacheBudget_(options.cacheBytes) {}

    [[nodiscard]] std::shared_ptr<Residence> residenceOf(const AssetPtr& asset);

    /// An image's tiles. The rest of its layer's images come with it, so that playing on uploads nothing.
    [[nodiscard]] const Tiles& tilesOf(Residence& residence, const AssetData& asset, ImageId image, LayerId layer) {
        const Residence::Place& place = residence.images[image.index()];
        if (!place.ready.load(std::memory_order_acquire)) moveIn(residence, asset, image, layer);
        return place.tiles;
    }

    [[nodiscard]] std::shared_ptr<const CacheEntry> findCached(const ExactKey& key);
    /// `images` were made from `items`, which have a quad.
    [[nodiscard]] std::shared_ptr<const CacheEntry> cache(const ExactKey& key, DrawItems items,
                                                          const std::optional<DerivedImages>& images);

    /// Frees the space of assets that are gone, and brings the textures up to date.
    void upload();
    [[nodiscard]] const sf::Texture& texture(std::uint32_t page) const;

    [[nodiscard]] Renderer::Stats stats();

private:
    void moveIn(Residence& residence, const AssetData& asset, ImageId image, LayerId layer);
    void freeDeadAssets();
    void trimCache();
    void freeEntry(const CacheEntry& entry);

    mutable std::mutex mutex_;
    Atlas atlas_;
    std::unordered_map<std::uint64_t, std::shared_ptr<Residence>> residences_;
    std::unordered_map<ExactKey, std::shared_ptr<CacheEntry>, ExactKey::Hash> cache_;
    std::size_t cacheBudget_;
    std::size_t cacheBytes_ = 0;
    std::size_t heldBytes_ = 0;  ///< What the last trim could not free, and a margin.
    std::uint64_t clock_ = 0;
};

}  // namespace celdye::detail
