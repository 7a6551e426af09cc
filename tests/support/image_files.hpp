#pragma once

#include "importer/base/image/png.hpp"

#include <span>

namespace celdye::test {

/// `indices` has a byte for each pixel.
[[nodiscard]] inline detail::Bytes indexedPng(Size size, detail::ByteSpan indices, std::span<const Color> palette) {
    return detail::IndexedPngWriter{size, indices, palette.size() <= 16 ? 4 : 8}.write(palette);
}

[[nodiscard]] inline detail::Bytes gifOf(std::span<const detail::TimedPicture> frames, bool loops) {
    Warnings losses;
    return detail::encodeGif(frames, loops, losses);
}

}  // namespace celdye::test
