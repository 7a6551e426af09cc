#pragma once

#include <celdye/geometry.hpp>

#include "runtime/support/bytes.hpp"

#include <cstdint>
#include <string>
#include <vector>

// The outer structure of an .aseprite file, as Aseprite's docs/ase-file-specs.md gives it.
namespace celdye::detail::aseprite {

/// The value is the bytes in a pixel.
enum class ColorMode : std::uint8_t { Indexed = 1, Greyscale = 2, Rgba = 4 };

enum class ChunkType : std::uint16_t {
    OldPalette = 0x0004,
    OldPalette6Bit = 0x0011,
    Layer = 0x2004,
    Cel = 0x2005,
    ExternalFiles = 0x2008,
    Tags = 0x2018,
    Palette = 0x2019,
    UserData = 0x2020,
    OldSlices = 0x2021,
    Slice = 0x2022,
    Tileset = 0x2023,
};

enum class CelType : std::uint16_t { Raw, Linked, Compressed, Tilemap };

struct Header {
    Size canvas{};
    ColorMode mode = ColorMode::Rgba;
    bool layersHaveOpacity = false;
    bool composesGroups = false;
    std::uint8_t transparentIndex = 0;
    int colorCount = 0;
    Size pixelRatio{1, 1};
};

struct Chunk {
    ChunkType type{};  ///< Also types that have no name here.
    ByteSpan data{};   ///< Without the size and the type.
};

struct FrameChunks {
    int milliseconds = 0;
    std::vector<Chunk> chunks{};
};

/// It points into the bytes that it was split from.
struct File {
    ByteSpan headerBytes{};
    Header header{};
    std::vector<FrameChunks> frames{};
};

[[nodiscard]] bool hasMagicNumber(ByteSpan bytes) noexcept;

/// Throws `Error` if the header is wrong or a frame or chunk does not fit.
[[nodiscard]] File splitFile(ByteSpan bytes);
File splitFile(Bytes&&) = delete;

/// The opposite, for a file whose chunks have been replaced. It copies `headerBytes`, with the size and frames set.
[[nodiscard]] Bytes joinFile(const File& file);

[[nodiscard]] std::string readString(ByteReader& reader);

[[nodiscard]] Error damaged(std::string_view problem);

}  // namespace celdye::detail::aseprite
