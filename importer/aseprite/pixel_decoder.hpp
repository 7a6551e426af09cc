#pragma once

#include "importer/aseprite/chunks.hpp"
#include "importer/io/read_context.hpp"
#include "runtime/asset/art.hpp"

namespace celdye::detail::aseprite {

/// Makes images from a sprite's pixels. Greyscale becomes RGBA.
class PixelDecoder {
public:
    PixelDecoder(const Header& header, ReadContext& context) noexcept : header_(header), context_(context) {}

    /// Refuses a file whose cels pass the limit on pixels, before the first is decoded.
    void expectCelsOf(const File& file) const;

    /// An image with nothing drawn in it.
    [[nodiscard]] Image blank(Size size);

    /// On a background layer the transparent index is a colour like any other.
    [[nodiscard]] Image fromRaw(Size size, ByteReader pixels, bool background);
    [[nodiscard]] Image fromCompressed(Size size, ByteSpan stream, bool background);

    /// For a tilemap's numbers, which count towards the limit on pixels.
    [[nodiscard]] Bytes inflate(ByteSpan stream, std::uint64_t size);

private:
    [[nodiscard]] PixelFormat format() const noexcept;
    void convert(ByteSpan stored, bool background, Image& image) const;
    [[nodiscard]] std::uint64_t storedBytes(Size size) const noexcept;

    Header header_;
    ReadContext& context_;
    Bytes inflated_;
};

}  // namespace celdye::detail::aseprite
