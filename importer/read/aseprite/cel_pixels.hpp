#pragma once

#include "importer/base/files/read_context.hpp"
#include "importer/read/aseprite/chunks.hpp"
#include "runtime/asset/art.hpp"

#include <cstdint>
#include <string>

namespace celdye::detail::aseprite {

/// What the file's compressed cels will take once decoded.
[[nodiscard]] std::uint64_t decodedCelBytes(const File& file);

/// Makes images from a sprite's pixels. Greyscale becomes RGBA.
class PixelDecoder {
public:
    PixelDecoder(const Header& header, ReadContext& context) noexcept : header_(header), context_(context) {}

    /// An image with nothing drawn in it.
    [[nodiscard]] Image blank(Size size);

    /// On a background layer the transparent index is a colour like any other.
    [[nodiscard]] Image fromRaw(Size size, ByteReader pixels, bool background);
    [[nodiscard]] Image fromCompressed(Size size, ByteSpan stream, bool background);

    /// For a tilemap's numbers, which count towards the limit on pixels.
    [[nodiscard]] Bytes inflate(ByteSpan stream, std::uint64_t size);

private:
    void convert(ByteSpan stored, bool background, Image& image) const;

    Header header_;
    ReadContext& context_;
    Bytes inflated_;
};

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
