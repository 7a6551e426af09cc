#pragma once

#include <celdye/color.hpp>

#include "importer/read/aseprite/chunks.hpp"

#include <optional>
#include <span>

// Where an .aseprite file's chunks keep colours, and how to write them with others.
namespace celdye::detail::aseprite {

/// A cel's or a tileset's chunk, split around its pixels.
struct PixelChunk {
    enum class Packing : std::uint8_t { Raw, Compressed, CompressedWithLength };

    ByteSpan before{};
    ByteSpan stored{};
    ByteSpan after{};
    Size size{};
    Packing packing = Packing::Raw;

    [[nodiscard]] Bytes unpack(ColorMode mode) const;
    /// The whole chunk's data, with other pixels.
    [[nodiscard]] Bytes repack(ByteSpan pixels) const;
};

/// Where a cel lies.
struct CelHeading {
    std::size_t layer = 0;
    Point corner{};
    std::optional<std::size_t> linkedFrame{};
};

[[nodiscard]] CelHeading readCelHeading(ByteSpan data);

/// Gives a cel's data the position, opacity and z-index of a cel that was linked to it.
void placeAsLink(Bytes& cel, ByteSpan link);

/// Nothing for a chunk that has no pixels of its own.
[[nodiscard]] std::optional<PixelChunk> splitAroundPixels(const Chunk& chunk);

/// The data of a `Palette` chunk, with each entry that it sets taken from `palette`, if that has it. Names are kept.
[[nodiscard]] Bytes repaintPaletteChunk(ByteSpan data, std::span<const Color> palette);

/// The data of a chunk that sets all of `palette`, which must not be empty. The old kind has no alpha, and at most 256
/// entries.
[[nodiscard]] Bytes makePaletteChunk(std::span<const Color> palette);
[[nodiscard]] Bytes makeOldPaletteChunk(std::span<const Color> palette);

}  // namespace celdye::detail::aseprite
