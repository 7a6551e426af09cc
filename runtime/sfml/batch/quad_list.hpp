#pragma once

#include "runtime/sfml/store/atlas.hpp"
#include "runtime/sfml/store/row_texture.hpp"

#include <array>
#include <cstdint>
#include <span>
#include <vector>

namespace celdye::detail {

/// Laid out as `sf::Vertex`, whose constructors SFML 2 does not inline.
struct Vertex {
    Vec2 position;
    Color color;
    Vec2 texel;
};

/// Two triangles, since SFML 3 has no quads.
using Quad = std::array<Vertex, 6>;

/// Quads that follow one another with one key, on one page.
struct QuadRun {
    float key = 0;
    std::uint32_t page = 0;
    std::uint32_t first = 0;
    std::uint32_t count = 0;
};

/// The vertices that one part of a batch has made.
class QuadList {
public:
    void clear() noexcept {
        count_ = 0;
        runs_.clear();
        hasDirect_ = false;
    }

    /// `matrix` goes from the image's texels to the world.
    void add(float key, const Tile& tile, const Matrix& matrix, Color color, std::uint32_t row) {
        if (count_ == quads_.size() || runs_.empty() || runs_.back().key != key || runs_.back().page != tile.page)
            makeRoom(key, tile.page);
        ++runs_.back().count;
        hasDirect_ |= tile.direct;

        // Each corner is worked out whole, not from another, so that the tiles of one image meet with no crack.
        const Box source = tile.source;
        const Vec2 topLeft = matrix.apply({source.x, source.y});
        const Vec2 topRight = matrix.apply({source.right(), source.y});
        const Vec2 bottomLeft = matrix.apply({source.x, source.bottom()});
        const Vec2 bottomRight = matrix.apply({source.right(), source.bottom()});
        const Vec2 named = RowTexture::coordinatesOf(row);
        const Vec2 from{named.x + tile.at.x + (tile.direct ? RowTexture::directFlag : 0), named.y + tile.at.y};
        const Vec2 to{from.x + source.width, from.y + source.height};

        Quad& quad = quads_[count_++];
        quad[0] = {topLeft, color, from};
        quad[1] = {topRight, color, {to.x, from.y}};
        quad[2] = {bottomLeft, color, {from.x, to.y}};
        quad[3] = {bottomLeft, color, {from.x, to.y}};
        quad[4] = {topRight, color, {to.x, from.y}};
        quad[5] = {bottomRight, color, to};
    }

    [[nodiscard]] std::span<const Quad> quads() const noexcept { return std::span{quads_}.first(count_); }
    [[nodiscard]] std::span<const QuadRun> runs() const noexcept { return runs_; }
    [[nodiscard]] bool hasDirect() const noexcept { return hasDirect_; }

private:
    /// Grows the list if it is full, and starts a run unless the last one has this key and page.
    void makeRoom(float key, std::uint32_t page);

    std::vector<Quad> quads_;  ///< Never shrinks, so that adding writes each vertex once.
    std::uint32_t count_ = 0;
    bool hasDirect_ = false;
    std::vector<QuadRun> runs_;
};

}  // namespace celdye::detail
