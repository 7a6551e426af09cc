#include "importer/read/aseprite/chunks.hpp"

#include "runtime/support/limits.hpp"
#include "runtime/support/text.hpp"

#include <algorithm>

namespace celdye::detail::aseprite {
namespace {

constexpr std::uint16_t fileMagic = 0xA5E0;
constexpr std::uint16_t frameMagic = 0xF1FA;
constexpr std::size_t headerSize = 128;
constexpr std::size_t chunkHeaderSize = 6;
constexpr std::uint16_t manyChunks = 0xFFFF;

/// A frame or a chunk, which begins with a size that counts itself.
ByteReader takeSized(ByteReader& reader) {
    const auto size = reader.read<std::uint32_t>();
    if (size < chunkHeaderSize) throw damaged("a frame or chunk has an impossible size");
    return ByteReader{reader.take(size - sizeof size)};
}

FrameChunks splitFrame(ByteReader reader, int defaultMilliseconds) {
    if (reader.read<std::uint16_t>() != frameMagic) throw damaged("a frame does not begin where it should");
    std::uint32_t count = reader.read<std::uint16_t>();
    const int milliseconds = reader.read<std::uint16_t>();
    reader.take(2);
    if (const auto longCount = reader.read<std::uint32_t>(); count == manyChunks) count = std::max(count, longCount);

    FrameChunks frame{.milliseconds = milliseconds > 0 ? milliseconds : defaultMilliseconds};
    frame.chunks.reserve(std::min<std::size_t>(count, reader.remaining() / chunkHeaderSize));
    for (; count > 0; --count) {
        ByteReader chunk = takeSized(reader);
        const ChunkType type{chunk.read<std::uint16_t>()};
        frame.chunks.push_back({type, chunk.take(chunk.remaining())});
    }
    return frame;
}

ColorMode modeOfDepth(int bits) {
    if (bits != 8 && bits != 16 && bits != 32) throw damaged(concat("no sprite has ", bits, " bits a pixel"));
    return static_cast<ColorMode>(bits / 8);
}

void appendSized(Bytes& bytes, const Bytes& body) {
    checkLimit(body.size() + 4, UINT32_MAX, "bytes in an .aseprite file");
    appendNumber<std::uint32_t>(bytes, static_cast<std::uint32_t>(body.size() + 4));
    appendBytes(bytes, body);
}

Bytes joinFrame(const FrameChunks& frame) {
    Bytes bytes;
    appendNumber<std::uint16_t>(bytes, frameMagic);
    appendNumber<std::uint16_t>(bytes,
                                static_cast<std::uint16_t>(std::min<std::size_t>(frame.chunks.size(), manyChunks)));
    appendNumber<std::uint16_t>(bytes, static_cast<std::uint16_t>(frame.milliseconds));
    appendNumber<std::uint16_t>(bytes, 0);
    appendNumber<std::uint32_t>(bytes, static_cast<std::uint32_t>(frame.chunks.size()));
    for (const Chunk& chunk : frame.chunks) {
        appendNumber<std::uint32_t>(bytes, static_cast<std::uint32_t>(chunkHeaderSize + chunk.data.size()));
        appendNumber<std::uint16_t>(bytes, static_cast<std::uint16_t>(chunk.type));
        appendBytes(bytes, chunk.data);
    }
    return bytes;
}

}  // namespace

bool hasMagicNumber(ByteSpan bytes) noexcept { return bytes.size() >= 6 && (bytes[4] | bytes[5] << 8) == fileMagic; }

File splitFile(ByteSpan bytes) {
    if (!hasMagicNumber(bytes)) throw Error("this is not an Aseprite file", "Save it from Aseprite as .aseprite.");
    ByteReader reader{bytes};
    File file{.headerBytes = reader.take(headerSize)};
    Header& header = file.header;

    ByteReader fields{file.headerBytes.subspan(6)};
    const int frameCount = fields.read<std::uint16_t>();
    header.canvas = {fields.read<std::uint16_t>(), fields.read<std::uint16_t>()};
    header.mode = modeOfDepth(fields.read<std::uint16_t>());
    const auto flags = fields.read<std::uint32_t>();
    header.layersHaveOpacity = (flags & 1) != 0;
    header.composesGroups = (flags & 2) != 0;
    const int defaultMilliseconds = fields.read<std::uint16_t>();
    fields.take(8);
    header.transparentIndex = fields.read<std::uint8_t>();
    fields.take(3);
    header.colorCount = fields.read<std::uint16_t>();
    if (header.colorCount == 0) header.colorCount = 256;
    const Size ratio{fields.read<std::uint8_t>(), fields.read<std::uint8_t>()};
    if (ratio.width > 0 && ratio.height > 0) header.pixelRatio = ratio;

    checkCanvas(header.canvas);
    if (frameCount == 0) throw damaged("the sprite has no frames");
    for (int i = 0; i < frameCount; ++i) file.frames.push_back(splitFrame(takeSized(reader), defaultMilliseconds));
    return file;
}

Bytes joinFile(const File& file) {
    Bytes body;
    appendNumber<std::uint16_t>(body, fileMagic);
    appendNumber<std::uint16_t>(body, static_cast<std::uint16_t>(file.frames.size()));
    appendBytes(body, file.headerBytes.subspan(8));
    for (const FrameChunks& frame : file.frames) appendSized(body, joinFrame(frame));
    Bytes bytes;
    appendSized(bytes, body);
    return bytes;
}

std::string readString(ByteReader& reader) { return std::string{asText(reader.take(reader.read<std::uint16_t>()))}; }

Error damaged(std::string_view problem) {
    return Error(problem, "The file is damaged. Open it in Aseprite and save it again.");
}

}  // namespace celdye::detail::aseprite
