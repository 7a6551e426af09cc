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
    void clear() {
        // A crowd needs far fewer once it has been flattened.
        constexpr int patience = 120;
        roomyFrames_ = count_ < instances_.size() / 4 && instances_.size() > 4096 ? roomyFrames_ + 1 : 0;
        if (roomyFrames_ == patience) instances_ = std::vector<Instance>(count_ + count_ / 2);
        count_ = 0;
        runs_.clear();
    }

    /// `matrix` goes from the image's texels to the world.
    void add(float key, const Tiles& tiles, const Matrix& matrix, Color tint, std::uint32_t row) {
        for (const Tile& tile : tiles) add(key, tile, matrix, tint, row);
    }

    void add(float key, const Tile& tile, const Matrix& matrix, Color tint, std::uint32_t row) {
        if (count_ == instances_.size() || runs_.empty() || runs_.back().key != key ||
            runs_.back().run.page != tile.texture) [[unlikely]]
            makeRoom(key, tile.texture);
        Run& run = runs_.back().run;
        ++run.count;
        run.sources |= 1U << static_cast<unsigned>(tile.source);

        const float width = tile.width;
        const float height = tile.height;
        Instance& quad = instances_[count_++];
        quad.corner = matrix.apply(tile.corner);
        quad.across = {matrix.a * width, matrix.b * width};
        quad.down = {matrix.c * height, matrix.d * height};
        quad.x = tile.x;
        quad.y = tile.y;
        quad.width = tile.width;
        quad.height = tile.height;
        quad.tint = tint;
        quad.row = row;
        quad.source = tile.source;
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
            add(key, tile, matrix, tint, row);
        }
    }

    [[nodiscard]] std::span<const Instance> instances() const noexcept { return std::span{instances_}.first(count_); }
    [[nodiscard]] std::span<const KeyedRun> runs() const noexcept { return runs_; }

private:
    /// Grows the list if it is full, and starts a run unless the last one will do.
    void makeRoom(float key, TextureNumber texture);

    std::vector<Instance> instances_;  ///< Longer than `count_`, so that adding writes each instance once.
    std::uint32_t count_ = 0;
    int roomyFrames_ = 0;
    std::vector<KeyedRun> runs_;
};

}  // namespace celdye::detail
