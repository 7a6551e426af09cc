#include "importer/read/aseprite/palette_chunk.hpp"

#include <algorithm>

namespace celdye::detail::aseprite {

SpritePalette::SpritePalette(const Header& header, std::size_t most)
    : most_(most), colors_(std::min<std::size_t>(header.colorCount, most)) {}

void SpritePalette::apply(const Chunk& chunk) {
    if (chunk.type == ChunkType::Palette)
        applyNew(ByteReader{chunk.data});
    else if (!sawNewChunk_)  // Versions that write both kinds put no alpha in the old one.
        applyOld(ByteReader{chunk.data}, chunk.type == ChunkType::OldPalette6Bit);
}

void SpritePalette::applyOld(ByteReader reader, bool sixBits) {
    const auto channel = [&] {
        const auto value = reader.read<std::uint8_t>();
        return sixBits ? static_cast<std::uint8_t>(value << 2 | (value >> 4 & 3)) : value;
    };
    std::size_t first = 0;
    for (int packets = reader.read<std::uint16_t>(); packets > 0; --packets) {
        first += reader.read<std::uint8_t>();
        const std::size_t count = reader.read<std::uint8_t>();
        for (std::size_t i = 0; i < (count == 0 ? 256 : count); ++i) set(first + i, {channel(), channel(), channel()});
    }
}

void SpritePalette::applyNew(ByteReader reader) {
    sawNewChunk_ = true;
    const std::size_t size = reader.read<std::uint32_t>();
    const std::uint64_t first = reader.read<std::uint32_t>();
    const std::uint64_t last = reader.read<std::uint32_t>();
    reader.take(8);
    if (size > 0) colors_.resize(std::min(size, most_));
    for (std::uint64_t index = first; index <= last && index < most_; ++index) {
        const bool hasName = (reader.read<std::uint16_t>() & 1) != 0;
        set(index, readColor(reader));
        if (hasName) reader.take(reader.read<std::uint16_t>());
    }
}

void SpritePalette::set(std::uint64_t index, Color color) {
    if (index >= most_) return;
    colors_.resize(std::max(colors_.size(), static_cast<std::size_t>(index) + 1));
    colors_[static_cast<std::size_t>(index)] = color;
}

Color readColor(ByteReader& reader) {
    const ByteSpan channels = reader.take(4);
    return {channels[0], channels[1], channels[2], channels[3]};
}

}  // namespace celdye::detail::aseprite
