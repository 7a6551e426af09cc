#include "runtime/scene/quads/map_quads.hpp"

#include "runtime/color/blend.hpp"
#include "runtime/draw/tiles.hpp"

#include <algorithm>
#include <cmath>

namespace celdye::detail {

void MapQuads::add(const TilemapData& map, const Character& character, const Matrix& transform, Color tint) {
    if (!std::isfinite(transform.b + transform.d + transform.ty)) throw Error("a map's place is not a number");
    if (tint.a == 0) return;
    bench_.images.admit(map.character.asset(), bench_.settings.groundLayers);
    const Stroke stroke{transform, 0, tint};
    const DrawItems items = planner_.plan(map, character);
    const std::size_t blended = blendedLength(items);
    addOther(items.first(blended), map, stroke);
    for (DrawItems rest = items.subspan(blended); !rest.empty();) {
        const DrawNode node = takeNode(rest);
        if (node.head().tiles != nullptr)
            addGrid(node.head(), stroke, map.keyOf(node.head().layer));
        else
            addOther(node.all, map, stroke);
    }
}

void MapQuads::addGrid(const DrawItem& grid, const Stroke& stroke, std::optional<float> key) {
    const TileView& view = *grid.tiles;
    const Matrix toWorld = stroke.transform * grid.matrix;
    const Rect cells = cellsInView(view, toWorld, bench_.settings.view);
    if (cells.empty()) return;
    const Tiles& sheet = lists_.tilesOf(grid);
    const ListQuads::Paint paint = lists_.paintOf(grid, grid.color, withOpacity(stroke.tint, grid.opacity));
    const Box seen =
        bench_.settings.view ? toWorld.inverse().value_or(Matrix{}).applyToBox(*bench_.settings.view) : view.bounds();
    forEachCell(*view.grid, cells, [&](std::uint32_t tile, Point foot) {
        const PlacedTile placed = placeTile(view, tile, foot);
        // The cells are those from which the sheet's largest tile could reach into view.
        if (!placed.matrix.applyToBox(toBox(placed.source)).intersects(seen)) return;
        bench_.quads.addPart(key ? *key : toWorld.apply(toVec2(foot)).y, sheet, placed.source, toWorld * placed.matrix,
                             paint.tint, paint.row);
    });
}

void MapQuads::addOther(DrawItems items, const TilemapData& map, Stroke stroke) {
    inView_.clear();
    expandTiles(items, inView_, stroke.transform, bench_.settings.view);
    const auto first = std::ranges::find(inView_, DrawItem::Kind::Quad, &DrawItem::kind);
    if (first == inView_.end()) return;
    stroke.key = map.keyOf(first->layer).value_or(boundsOf(inView_, stroke.transform).bottom());
    // What is in view changes as it scrolls.
    lists_.addItems(inView_, stroke, Need::Fleeting);
}

}  // namespace celdye::detail
