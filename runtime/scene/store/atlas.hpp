#pragma once

#include <celdye/scene.hpp>

#include "runtime/asset/art.hpp"
#include "runtime/scene/flat/inks.hpp"
#include "runtime/scene/store/shelf_packer.hpp"

#include <cstdint>
#include <memory>
#include <optional>
#include <unordered_map>
#include <unordered_set>
#include <vector>

namespace celdye::detail {

/// An image on a texture, or one piece of an image that is larger than a page.
struct Tile {
    Vec2 corner;  ///< Of the piece in its image. A smooth image reaches one texel past its edges, which fade out there.
    std::uint16_t x = 0;
    std::uint16_t y = 0;
    std::uint16_t width = 0;
    std::uint16_t height = 0;
    TextureNumber texture = 0;
    Instance::Source source = Instance::Source::Indexed;
};

/// The tiles of one image. There is nearly always one, which is then read with no pointer to follow.
class Tiles {
public:
    Tiles() = default;
    explicit Tiles(const Tile& only) noexcept : first_(only), count_(1) {}

    void add(const Tile& tile) {
        if (count_ == 1) all_ = std::make_unique<std::vector<Tile>>(1, first_);
        if (count_++ == 0)
            first_ = tile;
        else
            all_->push_back(tile);
    }

    [[nodiscard]] const Tile* begin() const noexcept { return count_ <= 1 ? &first_ : all_->data(); }
    [[nodiscard]] const Tile* end() const noexcept { return begin() + count_; }
    [[nodiscard]] const Tile& operator[](std::size_t index) const noexcept { return begin()[index]; }
    [[nodiscard]] std::size_t size() const noexcept { return count_; }
    [[nodiscard]] bool empty() const noexcept { return count_ == 0; }

private:
    Tile first_;
    std::uint32_t count_ = 0;
    std::unique_ptr<std::vector<Tile>> all_;
};

/// Where images are on the pages, and flats on their own texture, and the pixels that those have yet to be given.
class Atlas {
public:
    explicit Atlas(int pageSize) : pageSize_(pageSize) { pages_.push_back({ShelfPacker{pageSize}}); }

    [[nodiscard]] Tiles add(const Image& image);
    [[nodiscard]] bool couldFit(const Flat& flat) const noexcept {
        return flat.area.width <= pageSize_ && flat.area.height <= pageSize_;
    }
    /// Puts a flat that could fit on the flats texture and takes its inks, if there is room. A `roomy` texture may
    /// grow to twice the side of a page.
    [[nodiscard]] std::optional<Tile> tryAdd(Flat& flat, Instance::Source source, bool roomy);
    void remove(const Tiles& tiles);

    /// Puts the surface of an image of that size on the twins of its textures. Its edges go on past it.
    void addSurface(const Tiles& tiles, Size size, std::span<const Facet> surface);
    [[nodiscard]] bool hasSurface(const Tiles& tiles) const;

    void takeUploads(std::vector<Upload>& uploads);

    [[nodiscard]] std::size_t pageCount() const noexcept;
    [[nodiscard]] std::size_t usedBytes() const noexcept { return usedBytes_; }
    [[nodiscard]] std::size_t textureBytes() const noexcept;

private:
    struct Page {
        ShelfPacker packer;
        bool smooth = false;
        bool uploaded = false;
        Size twin{};  ///< As it was last uploaded.
    };

    [[nodiscard]] Page& pageOf(TextureNumber texture) noexcept { return pages_[texture - flatsTexture]; }
    [[nodiscard]] Tile addPiece(const Image& image, Rect piece);
    /// `taken` and its pixels include the gutter.
    [[nodiscard]] Tile fill(TextureNumber texture, Rect taken, std::vector<std::uint8_t> pixels);
    void takeSurfaces(std::vector<Upload>& uploads);

    int pageSize_;
    std::vector<Page> pages_;                            ///< The flats come first.
    std::unordered_map<std::uint64_t, Upload> waiting_;  ///< By place, so that a tile that goes takes its own along.
    std::unordered_map<std::uint64_t, Upload> waitingSurfaces_;
    std::unordered_set<std::uint64_t> withSurfaces_;
    std::size_t usedBytes_ = 0;
};

[[nodiscard]] std::size_t bytesOf(const Tiles& tiles) noexcept;

}  // namespace celdye::detail
