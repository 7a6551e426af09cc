#include "importer/read/aseprite/cel_pixels.hpp"
#include "importer/base/image/zlib.hpp"
#include "runtime/support/limits.hpp"
#include "runtime/support/rects.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <limits>
#include <utility>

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

struct TileMasks {
    std::uint32_t number = 0;
    std::uint32_t flipX = 0;
    std::uint32_t flipY = 0;
    std::uint32_t flipDiagonal = 0;
};

/// `place` is the tile's rectangle in `image`, and can reach outside it.
void drawTile(const Tileset& tileset, std::uint32_t tile, TileMasks masks, Rect place, Image& image) {
    const std::uint32_t number = (tile & masks.number) >> std::countr_zero(masks.number);
    if (std::cmp_greater_equal(number, tileset.tiles.size.height / place.height)) return;
    if (tile == 0 && tileset.zeroIsEmpty) return;

    const std::size_t pixelBytes = bytesPerPixel(image.format);
    const Rect area = intersection(place, Rect{0, 0, image.size.width, image.size.height});
    for (int y = area.y; y < area.bottom(); ++y) {
        for (int x = area.x; x < area.right(); ++x) {
            Point from{tile & masks.flipX ? place.right() - 1 - x : x - place.x,
                       tile & masks.flipY ? place.bottom() - 1 - y : y - place.y};
            if (tile & masks.flipDiagonal) std::swap(from.x, from.y);
            if (from.x >= place.width || from.y >= place.height) continue;
            std::copy_n(tileset.tiles.row(static_cast<int>(number) * place.height + from.y) + from.x * pixelBytes,
                        pixelBytes, &image.bytes[(areaOf({image.size.width, y}) + x) * pixelBytes]);
        }
    }
}

}  // namespace

std::uint64_t decodedCelBytes(const File& file) {
    constexpr std::size_t beforeType = 7;
    constexpr std::size_t beforeSize = 7;
    constexpr std::size_t beforePixels = 20;
    std::uint64_t pixels = 0;
    for (const FrameChunks& frame : file.frames) {
        for (const Chunk& chunk : frame.chunks) {
            if (chunk.type != ChunkType::Cel || chunk.data.size() < beforePixels) continue;
            ByteReader reader{chunk.data.subspan(beforeType)};
            if (CelType{reader.read<std::uint16_t>()} != CelType::Compressed) continue;
            reader.take(beforeSize);
            const Size size{reader.read<std::uint16_t>(), reader.read<std::uint16_t>()};
            // One that claims more than it can hold is reported as damaged when it is read.
            if (storedBytes(size, file.header.mode) <= reader.remaining() * bestDeflateRatio) pixels += areaOf(size);
        }
    }
    return pixels * bytesPerPixel(formatOf(file.header.mode));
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

Bytes PixelDecoder::inflate(ByteSpan stream, std::uint64_t size) {
    checkInflatedSize(stream, size);
    context_.reservePixels(size);
    return inflateExactly(stream, size);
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

Tileset readTileset(ByteReader reader, PixelDecoder& decoder) {
    constexpr std::uint32_t linksToFile = 1;
    constexpr std::uint32_t holdsTiles = 2;
    constexpr std::uint32_t zeroIsEmpty = 4;

    Tileset tileset{.number = reader.read<std::uint32_t>()};
    const auto flags = reader.read<std::uint32_t>();
    const std::uint64_t count = reader.read<std::uint32_t>();
    tileset.tileSize = {reader.read<std::uint16_t>(), reader.read<std::uint16_t>()};
    checkCanvas(tileset.tileSize);
    reader.take(16);
    tileset.name = readString(reader);
    tileset.zeroIsEmpty = (flags & zeroIsEmpty) != 0;
    tileset.external = (flags & holdsTiles) == 0;
    if (flags & linksToFile) reader.take(8);
    if (tileset.external || count == 0) return tileset;

    const std::uint64_t height = count * tileset.tileSize.height;
    checkLimit(height, std::numeric_limits<int>::max(), "rows of pixels in a tileset");
    const ByteSpan stream = reader.take(reader.read<std::uint32_t>());
    tileset.tiles = decoder.fromCompressed({tileset.tileSize.width, static_cast<int>(height)}, stream, false);
    return tileset;
}

DrawnTilemap drawTilemap(ByteReader reader, const Tileset& tileset, Point position, Size canvas,
                         PixelDecoder& decoder) {
    const Size grid{reader.read<std::uint16_t>(), reader.read<std::uint16_t>()};
    const int bits = reader.read<std::uint16_t>();
    const TileMasks masks{reader.read<std::uint32_t>(), reader.read<std::uint32_t>(), reader.read<std::uint32_t>(),
                          reader.read<std::uint32_t>()};
    reader.take(10);
    if ((bits != 8 && bits != 16 && bits != 32) || masks.number == 0) throw damaged("a tilemap has an unknown format");

    const Size tile = tileset.tileSize;
    const Rect whole{position.x, position.y, grid.width * tile.width, grid.height * tile.height};
    const Rect area = intersection(whole, Rect{0, 0, canvas.width, canvas.height});
    if (area.empty()) return {};

    const Bytes map =
        decoder.inflate(reader.take(reader.remaining()), std::uint64_t{1} * grid.width * grid.height * bits / 8);
    DrawnTilemap drawn{decoder.blank({area.width, area.height}), {area.x, area.y}};
    ByteReader tiles{map};
    for (int y = whole.y; y < area.bottom(); y += tile.height) {
        for (int x = whole.x; x < whole.right(); x += tile.width) {
            const std::uint32_t value = bits == 32   ? tiles.read<std::uint32_t>()
                                        : bits == 16 ? tiles.read<std::uint16_t>()
                                                     : tiles.read<std::uint8_t>();
            drawTile(tileset, value, masks, {x - area.x, y - area.y, tile.width, tile.height}, drawn.image);
        }
    }
    return drawn;
}

}  // namespace celdye::detail::aseprite
