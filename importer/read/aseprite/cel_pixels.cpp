#include "importer/read/aseprite/cel_pixels.hpp"
#include "importer/base/image/zlib.hpp"
#include "runtime/support/rects.hpp"

#include <algorithm>
#include <array>

namespace celdye::detail::aseprite {
namespace {

/// Blocks of a fixed size, through a local copy, are what lets a compiler vectorise this at -O2.
void addAlphas(ByteSpan indices, std::uint8_t transparentIndex, std::uint8_t itsAlpha, std::uint8_t* out) {
    constexpr std::size_t block = 16;
    const auto expand = [=](const std::uint8_t* from, std::size_t count, std::uint8_t* to) {
        for (std::size_t i = 0; i < count; ++i) {
            to[2 * i] = from[i];
            to[2 * i + 1] = from[i] == transparentIndex ? itsAlpha : 255;
        }
    };
    for (; indices.size() >= block; indices = indices.subspan(block), out += 2 * block) {
        std::array<std::uint8_t, block> copy{};
        std::copy_n(indices.begin(), block, copy.begin());
        expand(copy.data(), block, out);
    }
    expand(indices.data(), indices.size(), out);
}

void expandGreys(ByteSpan greys, std::uint8_t* out) {
    for (std::size_t i = 0; i < greys.size(); i += 2) {
        out = std::fill_n(out, 3, greys[i]);
        *out++ = greys[i + 1];
    }
}

PixelFormat formatOf(ColorMode mode) { return mode == ColorMode::Indexed ? PixelFormat::Indexed : PixelFormat::Direct; }

std::uint64_t storedBytes(Size size, ColorMode mode) {
    return static_cast<std::uint64_t>(mode) * size.width * size.height;
}

}  // namespace

std::uint64_t decodedCelBytes(const File& file) {
    constexpr std::size_t beforeType = 7;
    constexpr std::size_t beforeSize = 7;
    constexpr std::size_t beforePixels = 20;
    const ColorMode mode = file.header.mode;
    std::uint64_t bytes = 0;
    for (const FrameChunks& frame : file.frames) {
        for (const Chunk& chunk : frame.chunks) {
            if (chunk.type != ChunkType::Cel || chunk.data.size() < beforePixels) continue;
            ByteReader reader{chunk.data.subspan(beforeType)};
            const CelType type{reader.read<std::uint16_t>()};
            reader.take(beforeSize);
            const Size size{reader.read<std::uint16_t>(), reader.read<std::uint16_t>()};
            // One that claims more than it can hold is reported as damaged when it is read.
            const std::uint64_t room = reader.remaining() * bestDeflateRatio;
            if (type == CelType::Compressed && storedBytes(size, mode) <= room)
                bytes += areaOf(size) * bytesPerPixel(formatOf(mode));
            if (type == CelType::Tilemap && areaOf(size) <= room) bytes += areaOf(size) * sizeof(std::uint32_t);
        }
    }
    return bytes;
}

Image PixelDecoder::blank(Size size) {
    Image image{.size = size, .format = formatOf(header_.mode)};
    context_.reservePixels(std::uint64_t{bytesPerPixel(image.format)} * size.width * size.height);
    image.bytes.resize(areaOf(size) * bytesPerPixel(image.format));
    return image;
}

Image PixelDecoder::fromRaw(Size size, ByteReader pixels, bool background) {
    const ByteSpan stored = pixels.take(storedBytes(size, header_.mode));
    Image image = blank(size);
    convert(stored, background, image);
    return image;
}

Image PixelDecoder::fromCompressed(Size size, ByteSpan stream, bool background) {
    checkInflatedSize(stream, storedBytes(size, header_.mode));
    Image image = blank(size);
    if (header_.mode == ColorMode::Rgba) {
        inflateInto(stream, image.bytes);
    } else {
        inflated_.resize(static_cast<std::size_t>(storedBytes(size, header_.mode)));
        inflateInto(stream, inflated_);
        convert(inflated_, background, image);
    }
    return image;
}

Bytes PixelDecoder::inflateTiles(ByteSpan stream, Size cells, std::size_t bytesPerTile) {
    checkInflatedSize(stream, areaOf(cells) * bytesPerTile);
    context_.reservePixels(areaOf(cells) * sizeof(std::uint32_t));
    return inflateExactly(stream, areaOf(cells) * bytesPerTile);
}

void PixelDecoder::convert(ByteSpan stored, bool background, Image& image) const {
    switch (header_.mode) {
        case ColorMode::Indexed:
            addAlphas(stored, header_.transparentIndex, background ? 255 : 0, image.bytes.data());
            break;
        case ColorMode::Greyscale: expandGreys(stored, image.bytes.data()); break;
        case ColorMode::Rgba: std::ranges::copy(stored, image.bytes.begin()); break;
    }
}

}  // namespace celdye::detail::aseprite
