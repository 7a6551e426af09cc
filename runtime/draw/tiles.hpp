// A quad with a grid, taken apart into a quad for each tile.
#pragma once

#include "runtime/draw/draw_list.hpp"
#include "runtime/support/rects.hpp"

#include <optional>

namespace celdye::detail {

/// One tile in its cell.
struct PlacedTile {
    Rect source;    ///< On the sheet. Empty if nothing of it shows.
    Matrix matrix;  ///< From the sheet's texels to the grid's space.
};

/// `tile` is a number with its flips, and `foot` its cell's bottom left corner.
[[nodiscard]] PlacedTile placeTile(const TileView& view, std::uint32_t tile, Point foot) noexcept;

/// The cells whose tiles can show inside `seen`. `toSeen` goes from the grid's space to that of `seen`.
[[nodiscard]] Rect cellsInView(const TileView& view, const Matrix& toSeen, std::optional<Box> seen) noexcept;

/// Calls `visit(tile, foot)` for each of `cells` that is not empty, in the order to draw them.
template <typename Visit>
void forEachCell(const TileGrid& grid, Rect cells, Visit visit) {
    for (int row = 0; row < cells.height; ++row) {
        const int y = grid.upwards ? cells.bottom() - 1 - row : cells.y + row;
        const std::uint32_t* const tiles = grid.tiles.data() + grid.indexOf({cells.x, y});
        for (int column = 0; column < cells.width; ++column) {
            const int x = grid.leftwards ? cells.width - 1 - column : column;
            if (tiles[x] != 0) visit(tiles[x], Point{(cells.x + x) * grid.cell.width, (y + 1) * grid.cell.height});
        }
    }
}

/// Calls `visit` with each of a quad's tiles that can show inside `seen`, or with the item itself if it has no grid.
/// `toSeen` goes from the character's own space to that of `seen`.
template <typename Visit>
void forEachTile(const DrawItem& item, const Matrix& toSeen, std::optional<Box> seen, Visit visit) {
    if (item.tiles == nullptr) return visit(item);
    DrawItem quad = item;
    quad.tiles = nullptr;
    forEachCell(*item.tiles->grid, cellsInView(*item.tiles, toSeen * item.matrix, seen),
                [&](std::uint32_t tile, Point foot) {
                    const PlacedTile placed = placeTile(*item.tiles, tile, foot);
                    quad.source = placed.source;
                    quad.matrix = item.matrix * placed.matrix;
                    if (!quad.source.empty()) visit(quad);
                });
}

/// Appends the items to `list`, with tiles in place of grids. Throws `Error` past a million of them.
void expandTiles(DrawItems items, DrawList& list, const Matrix& toSeen = {}, std::optional<Box> seen = {});

}  // namespace celdye::detail
