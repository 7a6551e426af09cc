#pragma once

#include "importer/base/files/read_context.hpp"
#include "importer/read/aseprite/chunks.hpp"
#include "runtime/asset/art.hpp"

#include <cstdint>

namespace celdye::detail::aseprite {

/// What the file's compressed cels and tilemaps will take once decoded.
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
    [[nodiscard]] Bytes inflateTiles(ByteSpan stream, Size cells, std::size_t bytesPerTile);

private:
    void convert(ByteSpan stored, bool background, Image& image) const;

    Header header_;
    ReadContext& context_;
    Bytes inflated_;
};

}  // namespace celdye::detail::aseprite
