#pragma once

#include "importer/palette/recolor/color_map.hpp"

namespace celdye::detail {

/// The `Paint::retouch` that dithers a source with these colours as the map says. Both must outlive it.
[[nodiscard]] decltype(Paint::retouch) dithering(const ColorMap& map, std::span<const SourceColor> colors);

}  // namespace celdye::detail
