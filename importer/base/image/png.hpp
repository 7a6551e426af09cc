#pragma once

#include "importer/base/image/color_tally.hpp"
#include "importer/base/image/image_file.hpp"

#include <array>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <span>
#include <string_view>

namespace celdye::detail {

inline constexpr std::string_view pngSignature = "\x89PNG\r\n\x1a\n";
inline constexpr std::size_t pngChunkFraming = 12;  ///< Its length, type and checksum.
inline constexpr std::size_t endOfPngHeader = pngSignature.size() + pngChunkFraming + 13;

struct PngChunk {
    std::string_view type;
    ByteSpan whole;  ///< With its framing.

    /// Throws `Error` if the checksum is wrong.
    [[nodiscard]] ByteSpan checkedData() const;
};

/// The chunks before `IEND`, or before the file is cut short. It must start with the signature.
[[nodiscard]] std::vector<PngChunk> splitPng(ByteSpan png);
void appendPngChunk(Bytes& png, std::string_view type, ByteSpan data);
/// Puts whole chunks straight after the header.
void insertPngChunks(Bytes& png, ByteSpan chunks);

/// RGBA of 16 bits each.
using WideColor = std::array<std::uint16_t, 4>;

/// How a PNG stores its pixels.
struct PngType {
    bool color = true;
    bool alpha = true;
    int depth = 8;

    friend bool operator==(const PngType&, const PngType&) = default;
};

struct PngHeader {
    Size size;
    PixelFormat format = PixelFormat::Direct;
    PngType type;
};

[[nodiscard]] PngHeader readPngHeader(ByteSpan bytes);
[[nodiscard]] DecodedImage decodePng(ByteSpan bytes, std::uint64_t maxBytes);
[[nodiscard]] std::vector<WideColor> decodeWidePng(ByteSpan bytes, std::uint64_t maxBytes);
/// Gives `take` the pixels as RGBA, in order and in whole rows, so that the whole image need never be in memory.
void streamPng(ByteSpan bytes, std::uint64_t maxBytes, const std::function<void(ByteSpan)>& take);

/// In `type`, or in the least more that holds these pixels: with colour, with alpha or with 8 bits.
[[nodiscard]] Bytes encodePng(Size size, std::span<const WideColor> pixels, PngType type);

/// Compresses indexed pixels once, to be written with any number of palettes.
class IndexedPngWriter {
public:
    /// `indices` has one byte for each pixel, and each fits in `depth` bits: 1, 2, 4 or 8.
    IndexedPngWriter(Size size, ByteSpan indices, int depth);
    /// The runs cover every pixel, and their numbers are the indices.
    IndexedPngWriter(Size size, std::span<const ColorRun> runs, int depth);

    /// The palette must have a colour for each index. Those that `depth` cannot name are left out.
    [[nodiscard]] Bytes write(std::span<const Color> palette) const;

private:
    Bytes start_;
    Bytes end_;
    std::size_t mostEntries_;
};

/// Compresses indexed pixels once too, and writes them as RGBA in any number of palettes.
class RgbaPngWriter {
public:
    static constexpr std::size_t mostColors = 255;
    static constexpr std::size_t mostPixels = std::size_t{1} << 28;

    /// The runs cover every pixel, and their numbers are below `mostColors`.
    RgbaPngWriter(Size size, std::span<const ColorRun> runs);

    /// The palette must have a colour for each index, and at most `mostColors`.
    [[nodiscard]] Bytes write(std::span<const Color> palette) const;

private:
    /// Where the stream leaves room for a colour.
    struct Blank {
        std::uint64_t bit;
        std::uint8_t index;
    };
    struct Weight {
        std::uint64_t pixels = 0;
        std::uint64_t distances = 0;  ///< The sum of theirs from the end, in bytes.
    };

    /// Gives the rows as indices, each after a mark, and weighs the indices on the way.
    [[nodiscard]] Bytes layOut(std::span<const ColorRun> runs);

    Size size_;
    Bytes stream_;
    std::vector<Blank> blanks_;
    std::array<std::uint32_t, 256> byteCodes_{};
    int byteBits_ = 0;
    std::array<Weight, mostColors> weights_{};
};

/// Around rows that are compressed already.
[[nodiscard]] Bytes rgbaPngOfStream(Size size, ByteSpan compressed);

}  // namespace celdye::detail
