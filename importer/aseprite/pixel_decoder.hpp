#pragma once

#include "importer/aseprite/chunks.hpp"
#include "importer/io/read_context.hpp"
#include "runtime/asset/art.hpp"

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

}  // namespace celdye::detail::aseprite
