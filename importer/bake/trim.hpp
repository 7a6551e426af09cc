#pragma once

#include "importer/document/document.hpp"
#include "importer/io/read_context.hpp"

namespace celdye::detail {

/// The smallest part of `area`, which must lie inside the image, that holds all its pixels with any alpha.
[[nodiscard]] Rect drawnBounds(const Image& image, Rect area) noexcept;

/// A copy of `area`, which must lie inside the image.
[[nodiscard]] Image cropImage(const Image& image, Rect area);

/// Crops pixel art to its canvas, cuts the empty border off every image, and zeroes pixels that show nothing.
/// A cel left with no image is dropped, unless it has user data or a placement, or is a group's.
void trimImages(Document& document, ReadContext& context);

}  // namespace celdye::detail
