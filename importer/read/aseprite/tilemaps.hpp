#pragma once

#include "importer/read/aseprite/cel_pixels.hpp"
#include "importer/read/document/tile_packer.hpp"

#include <cstdint>
#include <map>

namespace celdye::detail::aseprite {

/// Reads a sprite's tilesets and tilemap cels into its document.
class TilemapReader {
public:
    TilemapReader(Document& document, PixelDecoder& decoder, ReadContext& context) noexcept
        : document_(document), decoder_(decoder), context_(context), packer_(document) {}

    void readTileset(ByteReader reader);
    /// What follows a tileset's chunk: its own user data, and then each tile's.
    void attach(UserData data);

    void addLayer(LayerId layer, std::uint32_t tileset) { tilesetOfLayer_[layer] = tileset; }
    /// Gives a cel, whose offset is its position, the part of its map that lies on the canvas. `reader` is at the
    /// width.
    void readCel(ByteReader reader, Cel& cel);

    /// Call it once all frames are read. `styles` are by layer.
    void finish(std::span<const LayerStyle> styles);

private:
    struct Strip {
        TilesetId id;
        std::uint32_t firstNumber = 0;
        bool zeroIsEmpty = false;  ///< Early versions have a real tile 0.
        bool isMap = false;        ///< It is another's normal or emissive map.
        DecodedImage tiles{};      ///< One below the other. Empty if they are in another file.
    };

    [[nodiscard]] Strip& stripOf(LayerId layer);
    /// An empty grid whose cell (0, 0) is as near the canvas's corner as `cel`'s position allows.
    TileGrid& addGrid(Cel& cel);
    /// Gives each layer of tiles that is not drawn on an empty map, for a game to fill.
    void fillEmptyLayers(std::span<const LayerStyle> styles);
    void applyCompanions();

    Document& document_;
    PixelDecoder& decoder_;
    ReadContext& context_;
    TilePacker packer_;
    std::map<std::uint32_t, Strip> strips_;
    std::map<LayerId, std::uint32_t> tilesetOfLayer_;
    std::size_t attached_ = 0;
};

}  // namespace celdye::detail::aseprite
