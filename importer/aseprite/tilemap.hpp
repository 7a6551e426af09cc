#pragma once

#include "importer/aseprite/pixel_decoder.hpp"

#include <cstdint>
#include <string>

namespace celdye::detail::aseprite {

struct Tileset {
    std::uint32_t number = 0;
    std::string name{};
    Size tileSize{};
    bool external = false;     ///< Its tiles are in another file.
    bool zeroIsEmpty = false;  ///< Early versions have a real tile 0.
    Image tiles{};             ///< One below the other.
};

[[nodiscard]] Tileset readTileset(ByteReader reader, PixelDecoder& decoder);

struct DrawnTilemap {
    Image image;
    Point corner;  ///< On the canvas.
};

/// Draws the part of a tilemap cel that lies on the canvas. `reader` is at the map's width.
[[nodiscard]] DrawnTilemap drawTilemap(ByteReader reader, const Tileset& tileset, Point position, Size canvas,
                                       PixelDecoder& decoder);

}  // namespace celdye::detail::aseprite
