#include "importer/read/aseprite/tilemaps.hpp"

#include "importer/read/document/surface_maps.hpp"
#include "runtime/support/limits.hpp"
#include "runtime/support/rects.hpp"

#include <bit>
#include <limits>
#include <set>

namespace celdye::detail::aseprite {
namespace {

/// How a cel packs each tile.
struct TileFormat {
    explicit TileFormat(ByteReader& reader)
        : bytes(reader.read<std::uint16_t>() / 8U),
          number(reader.read<std::uint32_t>()),
          flipX(reader.read<std::uint32_t>()),
          flipY(reader.read<std::uint32_t>()),
          flipDiagonal(reader.read<std::uint32_t>()) {
        if ((bytes != 1 && bytes != 2 && bytes != 4) || number == 0) throw damaged("a tilemap has an unknown format");
    }

    [[nodiscard]] std::uint32_t read(ByteReader& tiles) const {
        return bytes == 4   ? tiles.read<std::uint32_t>()
               : bytes == 2 ? tiles.read<std::uint16_t>()
                            : tiles.read<std::uint8_t>();
    }
    [[nodiscard]] std::uint32_t indexOf(std::uint32_t tile) const noexcept {
        return (tile & number) >> std::countr_zero(number);
    }
    [[nodiscard]] std::uint32_t flipsOf(std::uint32_t tile) const noexcept {
        return (tile & flipX ? TileGrid::flipX : 0) | (tile & flipY ? TileGrid::flipY : 0) |
               (tile & flipDiagonal ? TileGrid::flipDiagonal : 0);
    }

    std::size_t bytes;
    std::uint32_t number;
    std::uint32_t flipX;
    std::uint32_t flipY;
    std::uint32_t flipDiagonal;
};

}  // namespace

void TilemapReader::readTileset(ByteReader reader) {
    constexpr std::uint32_t linksToFile = 1;
    constexpr std::uint32_t holdsTiles = 2;
    constexpr std::uint32_t zeroIsEmpty = 4;

    const auto number = reader.read<std::uint32_t>();
    const auto flags = reader.read<std::uint32_t>();
    const std::uint64_t count = reader.read<std::uint32_t>();
    const Size size{reader.read<std::uint16_t>(), reader.read<std::uint16_t>()};
    checkCanvas(size);
    reader.take(16);
    const std::string name = readString(reader);
    if (flags & linksToFile) reader.take(8);
    if (strips_.contains(number)) throw damaged("two tilesets have one number");

    Strip& strip = strips_[number] = {TilesetId{document_.tilesets.size()}, 0, (flags & zeroIsEmpty) != 0};
    strip.firstNumber = packer_.addTileset({name, size}, count);
    attached_ = 0;
    if ((flags & holdsTiles) == 0) {
        context_.warn({.message = concat("the tiles of tileset ", quote(name),
                                         " are in another file, so its layers are left empty")});
    } else if (count > 0) {
        const std::uint64_t height = count * size.height;
        checkLimit(height, std::numeric_limits<int>::max(), "rows of pixels in a tileset");
        const ByteSpan stream = reader.take(reader.read<std::uint32_t>());
        strip.tiles.image = decoder_.fromCompressed({size.width, static_cast<int>(height)}, stream, false);
    }
}

void TilemapReader::attach(UserData data) {
    Tileset& tileset = document_.tilesets.back();
    if (attached_ <= tileset.tiles.size())
        (attached_ == 0 ? tileset.userData : tileset.tiles[attached_ - 1].userData) = std::move(data);
    ++attached_;
}

TilemapReader::Strip& TilemapReader::stripOf(LayerId layer) {
    const auto number = tilesetOfLayer_.find(layer);
    const auto strip = number != tilesetOfLayer_.end() ? strips_.find(number->second) : strips_.end();
    if (strip == strips_.end()) throw damaged("a tilemap has no tileset");
    return strip->second;
}

TileGrid& TilemapReader::addGrid(Cel& cel) {
    const Size cell = document_.tilesets[stripOf(cel.layer).id.index()].tileSize;
    const Rect first = cellsCovering({cel.offset.x, cel.offset.y, 1, 1}, cell);
    cel.offset = {cel.offset.x - first.x * cell.width, cel.offset.y - first.y * cell.height};
    cel.tiles = TileGridId{document_.tileGrids.size()};
    const Rect canvas = document_.canvas;
    return document_.tileGrids.emplace_back(TileGrid{
        TileSheetId{0}, cell, {first.x, first.y, 0, 0}, {-cel.offset.x, -cel.offset.y, canvas.width, canvas.height}});
}

void TilemapReader::readCel(ByteReader reader, Cel& cel) {
    const Size stored{reader.read<std::uint16_t>(), reader.read<std::uint16_t>()};
    const TileFormat format{reader};
    reader.take(10);
    TileGrid& grid = addGrid(cel);
    const Rect whole{grid.cells.x, grid.cells.y, stored.width, stored.height};
    grid.cells = intersection(whole, cellsCovering(grid.crop, grid.cell));
    if (grid.cells.empty()) return;

    checkLimit(areaOf(stored), maxMapCells, "cells in one layer of a map");
    const Bytes map = decoder_.inflateTiles(reader.take(reader.remaining()), stored, format.bytes);
    const Strip& strip = stripOf(cel.layer);
    const Tileset& tileset = document_.tilesets[strip.id.index()];
    grid.tiles.reserve(areaOf({grid.cells.width, grid.cells.height}));
    naming("layer " + quote(document_.layers[cel.layer.index()].name), [&] {
        for (int y = grid.cells.y - whole.y; y < grid.cells.bottom() - whole.y; ++y) {
            ByteReader row{
                ByteSpan{map}.subspan((areaOf({stored.width, y}) + (grid.cells.x - whole.x)) * format.bytes)};
            for (int x = 0; x < grid.cells.width; ++x) {
                const std::uint32_t tile = format.read(row);
                const std::uint32_t index = format.indexOf(tile);
                // Early versions leave a cell empty with the highest number.
                const bool empty = index == (strip.zeroIsEmpty ? 0 : format.indexOf(~0U));
                if (!empty) checkTileIndex(tileset, index);
                grid.tiles.push_back(empty ? 0 : (strip.firstNumber + index) | format.flipsOf(tile));
            }
        }
    });
}

void TilemapReader::fillEmptyLayers(std::span<const LayerStyle> styles) {
    if (tilesetOfLayer_.empty()) return;
    std::set<LayerId> drawnOn;
    for (const Frame& frame : document_.frames)
        for (const Cel& cel : frame.cels) drawnOn.insert(cel.layer);
    for (const auto& [layer, tileset] : tilesetOfLayer_) {
        if (drawnOn.contains(layer) || !strips_.contains(tileset)) continue;
        Cel& cel = document_.frames[0].cels.emplace_back(styledCel(layer, styles[layer.index()], 255, 0));
        if (!document_.palettes.empty()) cel.palette = PaletteId{0};
        addGrid(cel);
    }
}

/// The tileset of the layer `NAME:normal` is, tile for tile, the map of that of the layer `NAME`.
void TilemapReader::applyCompanions() {
    const auto palette = document_.palettes.empty() ? std::span<const Color>{} : document_.palettes[0].colors;
    std::map<std::pair<LayerId, std::string_view>, LayerId> byName;
    for (const auto& [layer, tileset] : tilesetOfLayer_)
        byName.try_emplace({document_.layers[layer.index()].parent, document_.layers[layer.index()].name}, layer);
    for (const auto& [place, layer] : byName) {
        const std::optional<Companion> companion = companionNamed(place.second);
        const auto owner = companion ? byName.find({place.first, companion->of}) : byName.end();
        if (!companion || owner == byName.end()) continue;
        Strip& map = stripOf(layer);
        Strip& art = stripOf(owner->second);
        const Size size = document_.tilesets[map.id.index()].tileSize;
        const Size wanted = document_.tilesets[art.id.index()].tileSize;
        if (&map == &art)
            throw Error(concat("layer ", quote(place.second), " has the tileset of ", quote(companion->of)),
                        "Give it a copy, and paint the map over each tile of that.");
        if (size != wanted)
            throw mapOfWrongSize(companion->map, "tile of " + quote(place.second), size,
                                 "one of " + quote(companion->of), wanted);
        if (!std::exchange(map.isMap, true)) applyMap(art.tiles.image, companion->map, map.tiles.image, palette);
    }
}

void TilemapReader::finish(std::span<const LayerStyle> styles) {
    fillEmptyLayers(styles);
    applyCompanions();
    for (const auto& [number, strip] : strips_) {
        const Size size = document_.tilesets[strip.id.index()].tileSize;
        for (int i = 0; !strip.isMap && i < strip.tiles.image.size.height / size.height; ++i)
            packer_.draw(strip.firstNumber + i, strip.tiles, {0, i * size.height, size.width, size.height});
    }
    packer_.pack(context_);
}

}  // namespace celdye::detail::aseprite
