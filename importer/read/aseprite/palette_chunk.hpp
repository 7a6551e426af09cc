#pragma once

#include <celdye/color.hpp>

#include "importer/read/aseprite/chunks.hpp"

#include <vector>

namespace celdye::detail::aseprite {

[[nodiscard]] constexpr bool isPaletteChunk(const Chunk& chunk) noexcept {
    return chunk.type == ChunkType::Palette || chunk.type == ChunkType::OldPalette ||
           chunk.type == ChunkType::OldPalette6Bit;
}

/// A sprite's palette, as the chunks so far have changed it.
class SpritePalette {
public:
    /// Keeps the first `most` entries. A pixel can name 256.
    explicit SpritePalette(const Header& header, std::size_t most = 256);

    /// Takes any of the three palette chunks.
    void apply(const Chunk& chunk);

    [[nodiscard]] const std::vector<Color>& colors() const noexcept { return colors_; }

private:
    void applyOld(ByteReader reader, bool sixBits);
    void applyNew(ByteReader reader);
    void set(std::uint64_t index, Color color);

    std::size_t most_;
    std::vector<Color> colors_;
    bool sawNewChunk_ = false;
};

[[nodiscard]] Color readColor(ByteReader& reader);

}  // namespace celdye::detail::aseprite
