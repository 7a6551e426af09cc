#pragma once

#include "runtime/asset/asset_data.hpp"
#include "runtime/scene/flat/derived_images.hpp"
#include "runtime/scene/flat/figure.hpp"
#include "runtime/scene/store/atlas.hpp"
#include "runtime/scene/store/slots.hpp"

#include <atomic>
#include <cstdint>
#include <deque>
#include <memory>
#include <mutex>
#include <unordered_map>
#include <variant>
#include <vector>

namespace celdye::detail {

using GroundList = InlineVector<LayerId, 4>;

/// Where one asset's images are. They go onto a page when they are first drawn, so a large wardrobe costs what is worn.
struct Residence {
    enum class Stage : std::uint8_t { Absent, Placed, Lit };

    struct Place {
        std::atomic<Stage> stage{Stage::Absent};
        Tiles tiles;
    };

    std::weak_ptr<const Asset> asset;
    std::vector<Place> images;
    Figures figures;
    std::vector<GroundList> grounds{1};  ///< Each list of ground layers that a scene has given it. The first is empty.
};

/// Something that was worked out on the CPU, on its texture.
struct CacheEntry {
    /// What a draw list's entry needs beside its pixels.
    struct Recipe {
        Legend legend;
        std::vector<std::shared_ptr<const InternedColors>> palettes;  ///< Those that its key names.
    };

    Matrix matrix;  ///< From its texels to the character's own space, or for a figure's to the asset's.
    std::uint16_t inks = 0;
    std::uint16_t ground = 0;  ///< For a figure's: the ground layers that it leaves out, in `Residence::grounds`.
    bool possible = true;      ///< False to remember that these cels cannot be flattened.
    bool mixes = false;        ///< For a figure's: as its flat's.
    Tiles tiles;

    std::uint64_t assetSerial = 0;
    const ExactKey* key = nullptr;
    std::shared_ptr<const Figure> figure;  ///< It has one of these two.
    std::unique_ptr<const Recipe> recipe;
};

/// How much a new entry matters.
enum class Need : std::uint8_t {
    Lasting,   ///< It must be drawn, and is likely to be again.
    Fleeting,  ///< It must be drawn, and then makes way for the next such.
    Optional,  ///< Layers would do in its place.
};

struct Outline {
    Flat flat;
};

using EntryPixels = std::variant<std::monostate, Flat, Outline, Image>;

/// All that is on the atlas: assets' own images, and the cache. What is held stays where it is. Any thread may call it.
class ImageStore {
public:
    explicit ImageStore(const RendererOptions& options) : atlas_(options.pageSize), cacheBudget_(options.cacheBytes) {}

    [[nodiscard]] std::shared_ptr<Residence> residenceOf(const AssetPtr& asset);
    /// The place of these layers in the residence's `grounds`.
    [[nodiscard]] std::uint16_t groundNumber(Residence& residence, const GroundList& layers);

    /// An image's tiles. The rest of its layer's images come with it, so that playing on uploads nothing.
    [[nodiscard]] const Tiles& tilesOf(Residence& residence, const AssetData& asset, ImageId image, LayerId layer,
                                       Residence::Stage stage) {
        const Residence::Place& place = residence.images[image.index()];
        if (place.stage.load(std::memory_order_acquire) < stage) moveIn(residence, asset, image, layer, stage);
        return place.tiles;
    }

    /// As the atlas's, for an entry that is held.
    [[nodiscard]] bool hasSurface(const Tiles& tiles);
    void addSurface(const Tiles& tiles, Size size, std::span<const Facet> surface);

    [[nodiscard]] Slots<CacheEntry>& entries() noexcept { return entries_; }
    /// Holds the entry of a key, if there is one.
    [[nodiscard]] std::optional<Ticket> holdCached(const ExactKey& key);
    /// Holds a new entry with these pixels. Only an optional one can be refused.
    [[nodiscard]] std::optional<Ticket> cache(const ExactKey& key, CacheEntry entry, EntryPixels pixels, Need need);
    /// For a frame in which an entry was refused: frees a few that have not been drawn for some hundreds of frames.
    void age();

    void setSoftware(bool software) noexcept { software_ = software; }
    [[nodiscard]] bool isSoftware() const noexcept { return software_; }

    /// Frees the space of assets that are gone, and appends what has changed.
    void takeUploads(std::vector<Upload>& uploads);
    [[nodiscard]] TextureStore::Stats stats();

private:
    void moveIn(Residence& residence, const AssetData& asset, ImageId image, LayerId layer, Residence::Stage stage);
    void freeDeadAssets();

    [[nodiscard]] std::optional<Tiles> place(EntryPixels& pixels, Need need);
    [[nodiscard]] std::optional<Tiles> place(Flat& flat, Instance::Source source, Need need);
    void freeFleeting();
    void trimCache();
    bool sweep();
    void forget(const CacheEntry& entry);

    std::mutex mutex_;
    Atlas atlas_;
    std::unordered_map<std::uint64_t, std::shared_ptr<Residence>> residences_;
    Slots<CacheEntry> entries_;
    std::unordered_map<ExactKey, std::uint32_t, ExactKey::Hash> slotsByKey_;
    std::deque<Ticket> fleeting_;  ///< The oldest first.
    std::size_t cacheBudget_;
    std::size_t cacheBytes_ = 0;
    std::size_t heldBytes_ = 0;  ///< What the last trim could not free, and a margin.
    bool hasOrphans_ = false;    ///< Whether entries of assets that are gone may be left.
    std::atomic<bool> software_{false};
};

}  // namespace celdye::detail
