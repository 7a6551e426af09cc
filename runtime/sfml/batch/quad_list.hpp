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
        if (count_ == quads_.size()) quads_.resize(count_ + count_ / 2 + 16);
        if (runs_.empty() || runs_.back().key != key || runs_.back().page != tile.page)
            runs_.push_back({key, tile.page, count_, 0});
        ++runs_.back().count;
        hasDirect_ |= tile.direct;

        const Box source = tile.source;
        const Vec2 named = RowTexture::coordinatesOf(row);
        const float u = named.x + tile.at.x + (tile.direct ? RowTexture::directFlag : 0);
        const float v = named.y + tile.at.y;
        const Vertex topLeft{matrix.apply({source.x, source.y}), color, {u, v}};
        const Vertex topRight{matrix.apply({source.right(), source.y}), color, {u + source.width, v}};
        const Vertex bottomLeft{matrix.apply({source.x, source.bottom()}), color, {u, v + source.height}};
        const Vertex bottomRight{
            matrix.apply({source.right(), source.bottom()}), color, {u + source.width, v + source.height}};
        quads_[count_++] = {topLeft, topRight, bottomLeft, bottomLeft, topRight, bottomRight};
    }

    [[nodiscard]] std::span<const Quad> quads() const noexcept { return std::span{quads_}.first(count_); }
    [[nodiscard]] std::span<const QuadRun> runs() const noexcept { return runs_; }
    [[nodiscard]] bool hasDirect() const noexcept { return hasDirect_; }

private:
    std::vector<Quad> quads_;  ///< Never shrinks, so that adding writes each vertex once.
    std::uint32_t count_ = 0;
    bool hasDirect_ = false;
    std::vector<QuadRun> runs_;
};

}  // namespace celdye::detail
