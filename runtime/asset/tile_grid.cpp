#include "runtime/asset/tile_grid.hpp"

#include "runtime/asset/make_asset.hpp"
#include "runtime/support/limits.hpp"
#include "runtime/support/rects.hpp"
#include "runtime/support/text.hpp"

#include <algorithm>
#include <cstdlib>
#include <utility>

namespace celdye::detail {
namespace {

constexpr int floorDivide(int number, int by) noexcept { return number / by - (number % by < 0 ? 1 : 0); }

Rect reachOf(const TileSheet& sheet) {
    Rect reach;
    for (const auto& [area, offset] : sheet.places) {
        if (area.empty()) continue;
        expectValid(isInRange(area) && isInRange(offset) &&
                        intersection(area, Rect{0, 0, sheet.size.width, sheet.size.height}) == area,
                    "a tile lies outside its sheet");
        const int side = std::max(area.width, area.height);
        reach = unite(reach, Rect{offset.x, offset.y - side, side, side});
    }
    return reach;
}

void appendFirstFrames(const Tileset& tileset, std::vector<std::uint32_t>& showing) {
    const std::size_t first = showing.size();
    for (const Tileset::Tile& tile : tileset.tiles) {
        checkAnimation(tileset, tile.animation);
        showing.push_back(
            static_cast<std::uint32_t>(tile.animation.empty() ? showing.size() : first + tile.animation[0].tile));
    }
}

void checkGrid(const TileGrid& grid, const Art& art) {
    expectValid(grid.sheet.index() < art.tileSheets.size() && isInRange(grid.crop), "a tilemap is damaged");
    checkMapSize(grid.cells, grid.cell);
    expectValid(grid.tiles.size() == areaOf({grid.cells.width, grid.cells.height}), "a tilemap's size is not its own");
    std::uint32_t highest = 0;
    for (const std::uint32_t tile : grid.tiles) highest = std::max(highest, tile & TileGrid::numberBits);
    expectValid(highest < art.tileSheets[grid.sheet.index()].places.size(), "a tile is past its tileset");
}

}  // namespace

void checkMapSize(Rect cells, Size cell) {
    checkCanvas(cell);
    if (cells.width < 0 || cells.height < 0) throw Error("a map cannot have fewer than no cells");
    checkLimit(static_cast<std::uint64_t>(cells.width) * static_cast<std::uint64_t>(cells.height), maxMapCells,
               "cells in one layer of a map");
    const auto furthest = [](std::int64_t from, std::int64_t count, std::int64_t side) {
        return static_cast<std::uint64_t>(std::max({std::abs(from), std::abs(from + count), count}) * side);
    };
    checkLimit(std::max(furthest(cells.x, cells.width, cell.width), furthest(cells.y, cells.height, cell.height)),
               maxCoordinate, "pixels along a map");
}

void checkTileIndex(const Tileset& tileset, std::int64_t index) {
    if (index >= 0 && std::cmp_less(index, tileset.tiles.size())) return;
    throw Error(concat("tile ", index, " is past the tileset ", quote(tileset.name), ", which has ",
                       tileset.tiles.size(), " tiles"));
}

void checkAnimation(const Tileset& tileset, std::span<const Tileset::Frame> frames) {
    checkLimit(frames.size(), maxCount, "frames of a tile");
    for (const Tileset::Frame& frame : frames) {
        checkTileIndex(tileset, frame.tile);
        if (frame.duration <= Time{} || frame.duration > std::chrono::hours{24})
            throw Error("a frame of a tile must last some time, and at most a day");
    }
}

Rect cellsCovering(Rect area, Size cell) noexcept {
    if (area.empty()) return {};
    const Point first{floorDivide(area.x, cell.width), floorDivide(area.y, cell.height)};
    return {first.x, first.y, floorDivide(area.right() - 1, cell.width) + 1 - first.x,
            floorDivide(area.bottom() - 1, cell.height) + 1 - first.y};
}

Box TileView::bounds() const noexcept {
    const auto [width, height] = grid->cell;
    const Rect cells = grid->cells;
    if (cells.empty() || reach.empty()) return {};
    if (!grid->crop.empty())
        return toBox(intersection(grid->crop,
                                  Rect{cells.x * width, cells.y * height, cells.width * width, cells.height * height}));
    return toBox(Rect{cells.x * width + reach.x, (cells.y + 1) * height + reach.y,
                      (cells.width - 1) * width + reach.width, (cells.height - 1) * height + reach.height});
}

TileFacts::TileFacts(const Art& art) : homes(art.tilesets.size()) {
    for (const TileSheet& sheet : art.tileSheets) {
        std::vector<std::uint32_t>& numbers = showing.emplace_back(1);
        for (const TilesetId id : sheet.tilesets) {
            expectValid(id.index() < homes.size() && !homes[id.index()].sheet, "a sheet's tileset is missing");
            homes[id.index()] = {TileSheetId{reaches.size()}, static_cast<std::uint32_t>(numbers.size())};
            appendFirstFrames(art.tilesets[id.index()], numbers);
        }
        expectValid(numbers.size() == sheet.places.size(), "a sheet does not have its tilesets' tiles");
        reaches.push_back(reachOf(sheet));
    }
    expectValid(std::ranges::count(homes, TileSheetId{}, &Home::sheet) == 0, "a tileset has no sheet");
    for (const TileGrid& grid : art.tileGrids) {
        checkGrid(grid, art);
        const std::size_t sheet = grid.sheet.index();
        views.push_back({&grid, &art.tileSheets[sheet], showing[sheet], reaches[sheet]});
    }
}

}  // namespace celdye::detail
