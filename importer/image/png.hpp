#pragma once

#include "importer/image/image_file.hpp"

#include <cstddef>
#include <cstdint>
#include <functional>
#include <span>
#include <string_view>

namespace celdye::detail {

inline constexpr std::string_view pngSignature = "\x89PNG\r\n\x1a\n";
inline constexpr std::size_t pngChunkFraming = 12;  ///< Its length, type and checksum.
inline constexpr std::size_t endOfPngHeader = pngSignature.size() + pngChunkFraming + 13;

void appendPngChunk(Bytes& png, std::string_view type, ByteSpan data);
/// Puts whole chunks straight after the header.
void insertPngChunks(Bytes& png, ByteSpan chunks);

[[nodiscard]] Size pngSize(ByteSpan bytes);
[[nodiscard]] DecodedImage decodePng(ByteSpan bytes, std::uint64_t maxBytes);

[[nodiscard]] PixelFormat pngFormat(ByteSpan bytes);
/// Gives `take` the pixels as RGBA, in order and in whole rows, so that the whole image need never be in memory.
void streamPng(ByteSpan bytes, std::uint64_t maxBytes, const std::function<void(ByteSpan)>& take);

/// Compresses indexed pixels once, to be written with any number of palettes.
class IndexedPngWriter {
public:
    /// `indices` has one byte for each pixel, and each is less than `entries`, which is from 1 to 256.
    IndexedPngWriter(Size size, ByteSpan indices, std::size_t entries);

    /// The palette must have `entries` colours.
    [[nodiscard]] Bytes write(std::span<const Color> palette) const;

private:
    Bytes start_;
    Bytes end_;
};

}  // namespace celdye::detail
