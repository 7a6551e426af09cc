#include "runtime/map/tilemap_data.hpp"

#include "runtime/support/rects.hpp"
#include "runtime/support/text.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

namespace celdye::detail {

DrawItems MapPlanner::plan(const TilemapData& map) { return plan(map, map.character); }

DrawItems MapPlanner::plan(const TilemapData& map, const Character& character) {
    const AssetData& asset = map.asset();
    items_.clear();
    for (const Cel& cel : map.blankCels_) {
        DrawItem& quad = items_.emplace_back(quadOf(asset, cel, character.look().data().palette(cel.palette), {}));
        quad.opacity = 255;
        quad.matrix = {};
    }
    if (items_.empty()) {
        const DrawItems planned = planner_.planWithGrids(character);
        items_.assign(planned.begin(), planned.end());
        const Rect canvas = map.character.canvas();
        const Rect own = map.bounds();
        const Matrix toMap = Matrix::translation(toVec2({own.x - canvas.x, own.y - canvas.y}));
        for (DrawItem& item : items_) item.matrix = toMap * item.matrix;
    }

    views_.clear();
    views_.reserve(items_.size());
    for (DrawItem& item : items_) {
        if (item.tiles == nullptr) continue;
        const auto edit = map.edits_.find(TileGridId{static_cast<std::size_t>(item.tiles - asset.tiles.views.data())});
        TileView& view = views_.emplace_back(*item.tiles);
        if (edit != map.edits_.end()) view.grid = &edit->second;
        view.showing = map.showing_[view.grid->sheet.index()];
        item.tiles = &view;
    }
    return items_;
}

TilemapData::TilemapData(Look look) : character(std::move(look)), showing_(asset().tiles.showing) {
    const std::vector<Tileset>& tilesets = asset().art.tilesets;
    for (std::size_t set = 0; set < tilesets.size(); ++set)
        for (std::size_t i = 0; i < tilesets[set].tiles.size(); ++i)
            if (const std::vector<Tileset::Frame>& frames = tilesets[set].tiles[i].animation; !frames.empty())
                animations_[{TilesetId{set}, static_cast<int>(i)}] = frames;
}

void TilemapData::becomeBlank(TilesetId tileset, Size cells) {
    const Art& art = asset().art;
    const Tileset& set = art.tilesets[tileset.index()];
    TileGrid grid{asset().tiles.homes[tileset.index()].sheet, set.tileSize, {0, 0, cells.width, cells.height}};
    if (grid.cells.empty()) throw Error("a map needs at least one cell");
    checkMapSize(grid.cells, grid.cell);

    const auto showsIt = [&](const Cel& cel) {
        return cel.tiles && art.tileGrids[cel.tiles.index()].sheet == grid.sheet;
    };
    for (const Frame& frame : art.frames) {
        const auto cel = std::ranges::find_if(frame.cels, showsIt);
        if (cel == frame.cels.end()) continue;
        blankCels_ = std::ranges::equal_range(frame.cels, cel->layer, {}, &Cel::layer);
        character.setLook(character.look().showingOnly({&cel->layer, 1}));
        grid.tiles.resize(areaOf(cells));
        edits_[cel->tiles] = std::move(grid);
        return;
    }
    throw Error(concat("the tileset ", quote(set.name), " has no pixels, since its file has no layer of tiles"),
                "Add one; it may be empty.");
}

void TilemapData::setLook(Look look) {
    character.setLook(blankCels_.empty() ? std::move(look) : look.showingOnly({&blankCels_[0].layer, 1}));
}

Rect TilemapData::bounds() const noexcept {
    if (blankCels_.empty()) return asset().art.canvas;
    const TileGrid& grid = edits_.begin()->second;
    return {0, 0, grid.cells.width * grid.cell.width, grid.cells.height * grid.cell.height};
}

TilemapData::Located TilemapData::locate(Ref<Layer> layer) const {
    if (!blankCels_.empty()) {
        if (layer) throw Error("a map that was built in code has one layer, with no name");
        return {&edits_.begin()->second, edits_.begin()->first, blankCels_[0].layer, {}};
    }
    const Frame& frame = asset().frame(std::max(character.frame(), 0));
    const auto lowest = std::ranges::find_if(frame.cels, [](const Cel& it) { return bool{it.tiles}; });
    if (!layer && lowest == frame.cels.end()) throw Error("the map has no layer of tiles");
    const LayerId id = layer ? character.asset()->layerId(layer) : lowest->layer;
    const Cel* cel = findCel(frame, id);
    if (cel == nullptr || !cel->tiles) throw Error(concat("layer ", quote(asset().layer(id).path), " has no tiles"));
    const auto edited = edits_.find(cel->tiles);
    return {edited != edits_.end() ? &edited->second : &asset().art.tileGrids[cel->tiles.index()], cel->tiles, id,
            cel->offset};
}

Rect TilemapData::cellsOf(const Located& layer) const noexcept {
    const Rect all = bounds();
    const Rect inGrid{all.x - layer.origin.x, all.y - layer.origin.y, all.width, all.height};
    // Aseprite stores only the cells that are drawn on, and Tiled all of a layer.
    const bool stored = layer.grid->crop.empty() && !layer.grid->cells.empty();
    return stored ? layer.grid->cells : unite(layer.grid->cells, cellsCovering(inGrid, layer.grid->cell));
}

TileGrid& TilemapData::edit(const Located& layer) {
    if (const auto edited = edits_.find(layer.id); edited != edits_.end()) return edited->second;
    const TileGrid& old = *layer.grid;
    TileGrid grid{old.sheet, old.cell, cellsOf(layer), old.crop, old.leftwards, old.upwards};
    checkMapSize(grid.cells, grid.cell);
    grid.tiles.resize(areaOf({grid.cells.width, grid.cells.height}));
    for (Point at{old.cells.x, old.cells.y}; at.y < old.cells.bottom() && !old.cells.empty(); ++at.y)
        std::copy_n(&old.tiles[old.indexOf(at)], old.cells.width, &grid.tiles[grid.indexOf(at)]);
    return edits_[layer.id] = std::move(grid);
}

std::uint32_t TilemapData::numberOf(MapTile tile) const {
    checkTileIndex(character.asset()->tileset(tile.tileset), tile.index);
    return asset().tiles.homes[tile.tileset.index()].firstNumber + static_cast<std::uint32_t>(tile.index);
}

void TilemapData::animate(MapTile tile, std::span<const Tileset::Frame> frames) {
    const std::uint32_t number = numberOf(tile);
    checkAnimation(character.asset()->tileset(tile.tileset), frames);
    const TileKey key{tile.tileset, tile.index};
    if (frames.empty()) {
        animations_.erase(key);
        showing_[asset().tiles.homes[tile.tileset.index()].sheet.index()][number] = number;
    } else {
        showFrame(key, animations_[key] = {frames.begin(), frames.end()});
    }
}

void TilemapData::advance(Time step) {
    clock_ += std::clamp(step, Time{}, Time::max() - clock_);
    for (const auto& [tile, frames] : animations_) showFrame(tile, frames);
}

void TilemapData::showFrame(TileKey tile, std::span<const Tileset::Frame> frames) noexcept {
    Time cycle{};
    for (const Tileset::Frame& frame : frames) cycle += frame.duration;
    auto frame = frames.begin();
    for (Time left = clock_ % cycle; left >= frame->duration; ++frame) left -= frame->duration;
    const auto [sheet, first] = asset().tiles.homes[tile.first.index()];
    showing_[sheet.index()][first + tile.second] = first + frame->tile;
}

void TilemapData::setKey(Ref<Layer> layer, std::optional<float> key) {
    if (key && std::isnan(*key)) throw Error("a layer's sort key is not a number");
    const LayerId root = layer && blankCels_.empty() ? character.asset()->layerId(layer) : locate(layer).layer;
    keys_.resize(asset().art.layers.size(), beneathAll);
    std::fill(keys_.begin() + root.index(), keys_.begin() + asset().facts(root).end, key);
}

}  // namespace celdye::detail
