#include "importer/base/image/image_file.hpp"
#include "importer/base/image/png.hpp"
#include "runtime/support/text.hpp"

#include <libdeflate.h>

namespace celdye::detail {

ByteSpan PngChunk::checkedData() const {
    const std::size_t length = whole.size() - pngChunkFraming;
    if (libdeflate_crc32(0, &whole[4], length + 4) != ByteReader{whole.last(4)}.read<std::uint32_t, std::endian::big>())
        throw damagedImage("PNG", concat("the checksum of ", type, " is wrong"));
    return whole.subspan(8, length);
}

std::vector<PngChunk> splitPng(ByteSpan png) {
    std::vector<PngChunk> chunks;
    for (ByteReader reader{png.subspan(pngSignature.size())}; reader.remaining() >= pngChunkFraming;) {
        const std::uint64_t length =
            ByteReader{reader}.read<std::uint32_t, std::endian::big>() + std::uint64_t{pngChunkFraming};
        if (length > reader.remaining()) break;
        const ByteSpan whole = reader.take(length);
        if (asText(whole.subspan(4, 4)) == "IEND") break;
        chunks.push_back({asText(whole.subspan(4, 4)), whole});
    }
    return chunks;
}

void appendPngChunk(Bytes& png, std::string_view type, ByteSpan data) {
    appendNumber<std::uint32_t, std::endian::big>(png, static_cast<std::uint32_t>(data.size()));
    const std::size_t start = png.size();
    appendBytes(png, asBytes(type));
    appendBytes(png, data);
    appendNumber<std::uint32_t, std::endian::big>(png, libdeflate_crc32(0, &png[start], png.size() - start));
}

void insertPngChunks(Bytes& png, ByteSpan chunks) {
    png.insert(png.begin() + endOfPngHeader, chunks.begin(), chunks.end());
}

}  // namespace celdye::detail
