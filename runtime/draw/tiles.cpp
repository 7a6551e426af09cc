#include "runtime/draw/tiles.hpp"

#include <celdye/error.hpp>

#include <algorithm>

namespace celdye::detail {

PlacedTile placeTile(const TileView& view, std::uint32_t tile, Point foot) noexcept {
    const TileGrid& grid = *view.grid;
    const auto& [area, offset] = view.sheet->places[view.showing[tile & TileGrid::numberBits]];
    const bool swapped = (tile & TileGrid::flipDiagonal) != 0;
    const bool cropped = !grid.crop.empty();
    const Size size = cropped ? grid.cell : swapped ? Size{area.height, area.width} : Size{area.width, area.height};
    const Rect box{foot.x + offset.x, foot.y + offset.y - size.height, size.width, size.height};

    const int acrossX = (tile & TileGrid::flipX) != 0 ? -1 : 1;
    const int acrossY = (tile & TileGrid::flipY) != 0 ? -1 : 1;
    const Point first = swapped ? Point{area.y, area.x} : Point{area.x, area.y};
    const Vec2 across = toVec2({acrossX, acrossY});
    const Vec2 origin = toVec2({(acrossX < 0 ? box.right() : box.x) - acrossX * first.x,
                                (acrossY < 0 ? box.bottom() : box.y) - acrossY * first.y});
    PlacedTile placed{area, swapped ? Matrix{0, across.y, across.x, 0, origin.x, origin.y}
                                    : Matrix{across.x, 0, 0, across.y, origin.x, origin.y}};
    if (!cropped) return placed;
    const Rect kept = intersection(box, grid.crop);
    if (swapped || kept != Rect{box.x, box.y, area.width, area.height})
        placed.source = texelsWithin(area, placed.matrix, kept);
    return placed;
}

Rect cellsInView(const TileView& view, const Matrix& toSeen, std::optional<Box> seen) noexcept {
    const TileGrid& grid = *view.grid;
    if (!seen) return grid.cells;
    const std::optional<Matrix> toGrid = toSeen.inverse();
    const Rect area = toGrid ? roundOut(intersection(toGrid->applyToBox(*seen), view.bounds())) : Rect{};
    if (area.empty()) return {};
    if (!grid.crop.empty()) return intersection(grid.cells, cellsCovering(area, grid.cell));
    // How far a tile can stick out of its cell to the right and below widens the search to the left and above.
    const Rect reach = view.reach;
    const Rect around{area.x - (reach.right() - grid.cell.width), area.y - reach.bottom(),
                      std::max(area.width + reach.width - grid.cell.width, 1),
                      std::max(area.height + reach.height - grid.cell.height, 1)};
    return intersection(grid.cells, cellsCovering(around, grid.cell));
}

void expandTiles(DrawItems items, DrawList& list, const Matrix& toSeen, std::optional<Box> seen) {
    constexpr std::size_t mostTiles = 1 << 20;
    for (const DrawItem& item : items) {
        forEachTile(item, toSeen, seen, [&](const DrawItem& quad) {
            if (list.size() == mostTiles)
                throw Error("over 1048576 tiles at once is past the limit", "Draw a map this large as a Tilemap.");
            list.push_back(quad);
        });
    }
}

}  // namespace celdye::detail
