#include <celdye/tilemap.hpp>

#include "runtime/draw/render.hpp"
#include "runtime/map/tilemap_data.hpp"
#include "runtime/support/rects.hpp"
#include "runtime/support/text.hpp"

#include <utility>

namespace celdye {

using detail::TileGrid;
using detail::TilemapData;

Tilemap::Tilemap(const AssetPtr& asset) : Tilemap(Look{asset}) {}

Tilemap::Tilemap(Look look) : data_(std::make_unique<TilemapData>(std::move(look))) {}

Tilemap::Tilemap(Look look, Ref<Tileset> tileset, Size cells) : Tilemap(std::move(look)) {
    data_->becomeBlank(asset()->tilesetId(tileset), cells);
}

Tilemap::Tilemap(const Tilemap& other) : data_(std::make_unique<TilemapData>(*other.data_)) {}

Tilemap& Tilemap::operator=(const Tilemap& other) { return *this = Tilemap{other}; }

Tilemap::Tilemap(Tilemap&& other) noexcept = default;

Tilemap& Tilemap::operator=(Tilemap&& other) noexcept = default;

Tilemap::~Tilemap() = default;

const AssetPtr& Tilemap::asset() const noexcept { return data_->character.asset(); }

const Look& Tilemap::look() const noexcept { return data_->character.look(); }

void Tilemap::setLook(Look look) { data_->setLook(std::move(look)); }

Rect Tilemap::bounds() const noexcept { return data_->bounds(); }

Rect Tilemap::cells(Ref<Layer> layer) const { return data_->cellsOf(data_->locate(layer)); }

Point Tilemap::cellAt(Vec2 point, Ref<Layer> layer) const {
    const TilemapData::Located found = data_->locate(layer);
    const Rect pixel = detail::roundOut({point.x, point.y, 1, 1});
    const Rect cell =
        detail::cellsCovering({pixel.x - found.origin.x, pixel.y - found.origin.y, 1, 1}, found.grid->cell);
    return {cell.x, cell.y};
}

Rect Tilemap::boundsOf(Point cell, Ref<Layer> layer) const {
    const TilemapData::Located found = data_->locate(layer);
    const auto [width, height] = found.grid->cell;
    detail::checkMapSize({cell.x, cell.y, 1, 1}, found.grid->cell);
    return {found.origin.x + cell.x * width, found.origin.y + cell.y * height, width, height};
}

MapTile Tilemap::tileAt(Point cell, Ref<Layer> layer) const {
    const TileGrid& grid = *data_->locate(layer).grid;
    const std::uint32_t tile = grid.holds(cell) ? grid.tiles[grid.indexOf(cell)] : 0;
    const std::uint32_t number = tile & TileGrid::numberBits;
    MapTile found;
    for (const TilesetId tileset : data_->asset().art.tileSheets[grid.sheet.index()].tilesets) {
        const std::uint32_t first = data_->asset().tiles.homes[tileset.index()].firstNumber;
        if (first > number) break;
        found = {tileset, static_cast<int>(number - first), (tile & TileGrid::flipX) != 0,
                 (tile & TileGrid::flipY) != 0, (tile & TileGrid::flipDiagonal) != 0};
    }
    return found;
}

void Tilemap::setTile(Point cell, MapTile tile, Ref<Layer> layer) {
    using detail::concat;
    const TilemapData::Located found = data_->locate(layer);
    const Rect all = data_->cellsOf(found);
    if (cell.x < all.x || cell.y < all.y || cell.x >= all.right() || cell.y >= all.bottom())
        throw Error(concat("cell ", cell.x, ",", cell.y, " is outside the map, whose cells go from ", all.x, ",", all.y,
                           " to ", all.right() - 1, ",", all.bottom() - 1));
    std::uint32_t value = 0;
    if (tile) {
        value = data_->numberOf(tile) | (tile.flipX ? TileGrid::flipX : 0) | (tile.flipY ? TileGrid::flipY : 0) |
                (tile.flipDiagonal ? TileGrid::flipDiagonal : 0);
        if (data_->asset().tiles.homes[tile.tileset.index()].sheet != found.grid->sheet)
            throw Error(concat("the tileset ", detail::quote(asset()->tileset(tile.tileset).name),
                               " is from another file than this layer"));
    }
    TileGrid& grid = data_->edit(found);
    grid.tiles[grid.indexOf(cell)] = value;
}

const UserData& Tilemap::userData(MapTile tile) const {
    static const UserData none;
    if (!tile) return none;
    const Tileset& tileset = asset()->tileset(tile.tileset);
    detail::checkTileIndex(tileset, tile.index);
    return tileset.tiles[static_cast<std::size_t>(tile.index)].userData;
}

void Tilemap::animate(MapTile tile, std::span<const Tileset::Frame> frames) { data_->animate(tile, frames); }

void Tilemap::update(AnyTime step) {
    data_->character.update(step);
    data_->advance(step);
}

Animator& Tilemap::animator() noexcept { return data_->character; }

void Tilemap::setKey(Ref<Layer> layer, float key) { data_->setKey(layer, key); }

void Tilemap::sortByY(Ref<Layer> layer) { data_->setKey(layer, std::nullopt); }

Picture render(const Tilemap& map, const RenderOptions& options) {
    const detail::Viewport viewport = detail::viewportFor(map.bounds(), options);
    detail::MapPlanner planner;
    return detail::paint(planner.plan(map.data()), viewport, options);
}

}  // namespace celdye
