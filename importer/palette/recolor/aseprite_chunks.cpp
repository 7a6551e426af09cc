#include "importer/palette/recolor/aseprite_chunks.hpp"

#include "importer/base/image/image_file.hpp"
#include "importer/base/image/zlib.hpp"
#include "runtime/support/limits.hpp"
#include "runtime/support/rects.hpp"

#include <algorithm>

namespace celdye::detail::aseprite {
namespace {

std::optional<PixelChunk> splitCel(ByteSpan data) {
    ByteReader reader{data};
    reader.take(7);  // Its layer, position and opacity.
    const CelType type{reader.read<std::uint16_t>()};
    if (type != CelType::Raw && type != CelType::Compressed) return std::nullopt;
    reader.take(7);
    const Size size{reader.read<std::uint16_t>(), reader.read<std::uint16_t>()};
    return PixelChunk{.before = data.first(data.size() - reader.remaining()),
                      .stored = data.last(reader.remaining()),
                      .size = size,
                      .packing = type == CelType::Raw ? PixelChunk::Packing::Raw : PixelChunk::Packing::Compressed};
}

std::optional<PixelChunk> splitTileset(ByteSpan data) {
    constexpr std::uint32_t linksToFile = 1;
    constexpr std::uint32_t holdsTiles = 2;
    ByteReader reader{data};
    reader.take(4);
    const auto flags = reader.read<std::uint32_t>();
    if ((flags & holdsTiles) == 0) return std::nullopt;
    const std::uint64_t tiles = reader.read<std::uint32_t>();
    const int width = reader.read<std::uint16_t>();
    const std::uint64_t height = tiles * reader.read<std::uint16_t>();
    checkLimit(height, maxCoordinate, "rows of pixels in a tileset");
    reader.take(16);
    reader.take(reader.read<std::uint16_t>());  // Its name.
    if ((flags & linksToFile) != 0) reader.take(8);
    return PixelChunk{.before = data.first(data.size() - reader.remaining()),
                      .stored = reader.take(reader.read<std::uint32_t>()),
                      .after = data.last(reader.remaining()),
                      .size = {width, static_cast<int>(height)},
                      .packing = PixelChunk::Packing::CompressedWithLength};
}

}  // namespace

Bytes PixelChunk::unpack(ColorMode mode) const {
    const std::uint64_t length = areaOf(size) * static_cast<std::size_t>(mode);
    if (packing != Packing::Raw) return inflateExactly(stored, length);
    const ByteSpan pixels = ByteReader{stored}.take(length);
    return {pixels.begin(), pixels.end()};
}

Bytes PixelChunk::repack(ByteSpan pixels) const {
    const Bytes packed = packing == Packing::Raw ? Bytes{pixels.begin(), pixels.end()} : deflate(pixels);
    Bytes data{before.begin(), before.end()};
    if (packing == Packing::CompressedWithLength)
        appendNumber<std::uint32_t>(data, static_cast<std::uint32_t>(packed.size()));
    appendBytes(data, packed);
    appendBytes(data, after);
    return data;
}

CelHeading readCelHeading(ByteSpan data) {
    ByteReader reader{data};
    CelHeading heading{reader.read<std::uint16_t>(), {reader.read<std::int16_t>(), reader.read<std::int16_t>()}};
    reader.take(1);
    const CelType type{reader.read<std::uint16_t>()};
    reader.take(7);
    if (type == CelType::Linked) heading.linkedFrame = reader.read<std::uint16_t>();
    return heading;
}

void placeAsLink(Bytes& cel, ByteSpan link) {
    constexpr std::ptrdiff_t typeOffset = 7;
    constexpr std::ptrdiff_t zIndexOffset = 9;
    std::copy_n(link.begin(), typeOffset, cel.begin());
    std::copy_n(link.begin() + zIndexOffset, 2, cel.begin() + zIndexOffset);
}

std::optional<PixelChunk> splitAroundPixels(const Chunk& chunk) {
    std::optional<PixelChunk> split;
    if (chunk.type == ChunkType::Cel) split = splitCel(chunk.data);
    if (chunk.type == ChunkType::Tileset) split = splitTileset(chunk.data);
    return split && areaOf(split->size) > 0 ? split : std::nullopt;
}

Bytes repaintPaletteChunk(ByteSpan data, std::span<const Color> palette) {
    Bytes repainted{data.begin(), data.end()};
    ByteReader reader{data};
    reader.take(4);
    const std::uint64_t first = reader.read<std::uint32_t>();
    const std::uint64_t last = reader.read<std::uint32_t>();
    reader.take(8);
    for (std::uint64_t index = first; index <= last && index < palette.size(); ++index) {
        const bool hasName = (reader.read<std::uint16_t>() & 1) != 0;
        const std::ptrdiff_t offset = reader.take(sizeof(Color)).data() - data.data();
        std::ranges::copy(rgbaBytes(palette.subspan(static_cast<std::size_t>(index), 1)), repainted.begin() + offset);
        if (hasName) reader.take(reader.read<std::uint16_t>());
    }
    return repainted;
}

Bytes makePaletteChunk(std::span<const Color> palette) {
    const auto size = static_cast<std::uint32_t>(palette.size());
    Bytes data;
    for (const std::uint32_t field : {size, 0U, size - 1, 0U, 0U}) appendNumber<std::uint32_t>(data, field);
    for (const Color color : palette) data.insert(data.end(), {0, 0, color.r, color.g, color.b, color.a});
    return data;
}

Bytes makeOldPaletteChunk(std::span<const Color> palette) {
    Bytes data{1, 0, 0, static_cast<std::uint8_t>(palette.size())};  // One packet, from 0, where a count of 0 is 256.
    for (const Color color : palette) data.insert(data.end(), {color.r, color.g, color.b});
    return data;
}

}  // namespace celdye::detail::aseprite
