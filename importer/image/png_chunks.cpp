#include "importer/image/png_chunks.hpp"

#include "importer/image/png.hpp"

#include <libdeflate.h>

namespace celdye::detail {
namespace {

constexpr std::size_t pngDepthOffset = 24;
constexpr std::size_t pngColorTypeOffset = 25;

bool outlivesRecoloring(std::string_view type, bool inColor) {
    const bool safeToCopy = (type[3] & 0x20) != 0;
    // A profile for grey pixels is not valid for coloured ones.
    return safeToCopy || type == "gAMA" || type == "cHRM" || type == "sRGB" || type == "cICP" ||
           (type == "iCCP" && inColor);
}

}  // namespace

void appendPngChunk(Bytes& png, std::string_view type, ByteSpan data) {
    appendNumber<std::uint32_t, std::endian::big>(png, static_cast<std::uint32_t>(data.size()));
    const std::size_t start = png.size();
    appendBytes(png, asBytes(type));
    appendBytes(png, data);
    appendNumber<std::uint32_t, std::endian::big>(png, libdeflate_crc32(0, &png[start], png.size() - start));
}

PngExtras readPngExtras(ByteSpan png) {
    ByteReader reader{png};
    const ByteSpan header = reader.take(endOfPngHeader);
    const bool inColor = (header[pngColorTypeOffset] & 2) != 0;
    PngExtras extras{{}, false, header[pngDepthOffset] == 16};
    while (reader.remaining() >= pngChunkFraming) {
        const std::uint64_t length = ByteReader{reader}.read<std::uint32_t, std::endian::big>();
        const ByteSpan chunk = reader.take(length + pngChunkFraming);
        const std::string_view type = asText(chunk.subspan(4, 4));
        if (type == "IEND") break;
        if (type == "acTL") extras.animated = true;
        if (outlivesRecoloring(type, inColor)) appendBytes(extras.chunks, chunk);
    }
    return extras;
}

void insertPngChunks(Bytes& png, ByteSpan chunks) {
    png.insert(png.begin() + endOfPngHeader, chunks.begin(), chunks.end());
}

}  // namespace celdye::detail
