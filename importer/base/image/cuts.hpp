#pragma once

#include "runtime/asset/art.hpp"

#include <cstdint>
#include <span>
#include <vector>

namespace celdye::detail {

/// The smallest part of `area`, which must lie inside the image, that holds all its pixels with any alpha.
[[nodiscard]] Rect drawnBounds(const Image& image, Rect area) noexcept;

/// A copy of `area`, which must lie inside the image.
[[nodiscard]] Image cropImage(const Image& image, Rect area);

/// Its normals are mirrored too.
[[nodiscard]] Image flipImage(const Image& image, bool inX, bool inY);

/// The image turned a quarter anticlockwise. Its normals only move, as a packer moves them.
[[nodiscard]] Image turnImageLeft(const Image& image);

/// Erases each pixel of a direct image that has this red, green and blue.
void eraseColor(Image& image, Color color) noexcept;

/// Makes each pixel with no alpha all zeros.
void zeroUndrawn(Image& image) noexcept;

/// The bytes that copies of these areas of a sheet take. Areas can overlap, so a small sheet can ask for any amount.
[[nodiscard]] std::uint64_t bytesOfCuts(std::span<const Rect> areas, Size sheet,
                                        PixelFormat format = PixelFormat::Direct) noexcept;

/// Each area once, for formats whose repeated areas share a copy.
[[nodiscard]] std::vector<Rect> distinctAreas(std::vector<Rect> areas);

}  // namespace celdye::detail
