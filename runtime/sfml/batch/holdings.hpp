#pragma once

#include "runtime/draw/draw_list.hpp"
#include "runtime/sfml/store/image_store.hpp"
#include "runtime/sfml/store/palette_rows.hpp"

#include <cstdint>
#include <memory>
#include <string>
#include <vector>

namespace celdye::detail {

/// The rows, images and cache entries that one part of a batch draws with. They stay put while it holds them.
class Holdings {
public:
    /// An asset that is being drawn.
    struct Guest {
        std::uint64_t serial = 0;
        std::shared_ptr<Residence> residence;
        InlineVector<LayerId, 4> groundLayers;
    };

    Holdings(ImageStore& images, PaletteRows& rows) noexcept : images_(images), rows_(rows) {}
    Holdings(const Holdings&) = delete;
    Holdings& operator=(const Holdings&) = delete;
    ~Holdings();

    /// Lets go, but keeps the rows until the next time: else a new palette could take a row that a character later
    /// in the same frame still needs, and that one another's.
    void clear() noexcept;

    /// The reference lasts until another asset is admitted.
    const Guest& admit(const AssetPtr& asset, std::span<const std::string> groundPaths);
    /// The asset must have been admitted.
    [[nodiscard]] const Guest& guest(const AssetData& asset) noexcept;

    [[nodiscard]] std::uint32_t row(const DyedPalette& palette) {
        if (palette.hash != lastKey_) remember(palette.hash, rows_.hold(palette));
        return heldRows_.back();
    }
    [[nodiscard]] std::uint32_t row(const DyedPalette* palette, const ColorTransform& transform);

    /// The cache's entry for `key`, made by `derive` if there is none.
    template <typename Derive>
    [[nodiscard]] const CacheEntry& cached(std::uint64_t key, const AssetData& asset, Derive derive) {
        std::shared_ptr<const CacheEntry> entry = images_.findCached(key);
        return *entries_.emplace_back(entry ? std::move(entry) : images_.cache(key, asset, derive()));
    }

    [[nodiscard]] ImageStore& images() const noexcept { return images_; }

private:
    void remember(std::uint64_t key, std::uint32_t row) {
        heldRows_.push_back(row);
        lastKey_ = key;
    }

    ImageStore& images_;
    PaletteRows& rows_;
    std::vector<Guest> guests_;  ///< Sorted by serial.
    std::size_t lastGuest_ = 0;
    std::vector<std::uint32_t> heldRows_;
    std::vector<std::uint32_t> lastHeldRows_;
    std::uint64_t lastKey_ = 0;
    std::vector<std::shared_ptr<const CacheEntry>> entries_;
};

}  // namespace celdye::detail
