#pragma once

#include "runtime/scene/store/atlas.hpp"

#include <array>
#include <cstdint>
#include <span>
#include <vector>

namespace celdye::detail {

static_assert(sizeof(Instance) == 44);

/// A run whose instances have one key.
struct KeyedRun {
    float key = 0;
    Run run;
};

/// Whether instances on a texture can join a run. Flats can join any.
[[nodiscard]] constexpr bool canJoin(const Run& run, TextureNumber texture) noexcept {
    return run.page == texture || texture == flatsTexture || run.page == flatsTexture;
}

/// The instances that one part of a scene has made.
class QuadList {
public:
    void clear() noexcept {
        count_ = 0;
        runs_.clear();
    }

    /// `matrix` goes from the image's texels to the world.
    template <typename AnyTiles>
    void add(float key, const AnyTiles& tiles, const Matrix& matrix, Color tint, std::uint32_t row) {
        for (const Tile& tile : tiles) {
            if (count_ == instances_.size() || runs_.empty() || runs_.back().key != key ||
                !canJoin(runs_.back().run, tile.texture))
                makeRoom(key, tile.texture);
            Run& run = runs_.back().run;
            ++run.count;
            run.page = std::max(run.page, tile.texture);
            run.sources |= 1U << static_cast<unsigned>(tile.source);

            const float width = tile.width;
            const float height = tile.height;
            instances_[count_++] = {matrix.apply(tile.corner),
                                    {matrix.a * width, matrix.b * width},
                                    {matrix.c * height, matrix.d * height},
                                    tile.x,
                                    tile.y,
                                    tile.width,
                                    tile.height,
                                    tint,
                                    row,
                                    tile.source};
        }
    }

    /// The same for one part of an image.
    void addPart(float key, const Tiles& tiles, Rect part, const Matrix& matrix, Color tint, std::uint32_t row) {
        for (Tile tile : tiles) {
            const Rect piece{static_cast<int>(tile.corner.x), static_cast<int>(tile.corner.y), tile.width, tile.height};
            const Rect kept = intersection(piece, part);
            if (kept.empty()) continue;
            tile.corner = toVec2({kept.x, kept.y});
            tile.x = static_cast<std::uint16_t>(tile.x + kept.x - piece.x);
            tile.y = static_cast<std::uint16_t>(tile.y + kept.y - piece.y);
            tile.width = static_cast<std::uint16_t>(kept.width);
            tile.height = static_cast<std::uint16_t>(kept.height);
            add(key, std::array{tile}, matrix, tint, row);
        }
    }

    [[nodiscard]] std::span<const Instance> instances() const noexcept { return std::span{instances_}.first(count_); }
    [[nodiscard]] std::span<const KeyedRun> runs() const noexcept { return runs_; }

private:
    /// Grows the list if it is full, and starts a run unless the last one will do.
    void makeRoom(float key, TextureNumber texture) {
        if (count_ == instances_.size()) instances_.resize(count_ + count_ / 2 + 16);
        if (runs_.empty() || runs_.back().key != key || !canJoin(runs_.back().run, texture))
            runs_.push_back({key, {.first = count_}});
    }

    std::vector<Instance> instances_;  ///< Never shrinks, so that adding writes each instance once.
    std::uint32_t count_ = 0;
    std::vector<KeyedRun> runs_;
};

}  // namespace celdye::detail
