#pragma once

#include "importer/flash/format/shape.hpp"

#include <vector>

namespace celdye::detail::swf {

/// Edges that each start where the last one ended.
using Contour = std::vector<Edge>;

/// The outlines of each of the layer's fills. A SWF lists an edge once for the fills on both its sides, in any order.
[[nodiscard]] std::vector<std::vector<Contour>> fillContours(const ShapeLayer& layer);

/// The lines of each of the layer's strokes.
[[nodiscard]] std::vector<std::vector<Contour>> strokeContours(const ShapeLayer& layer);

}  // namespace celdye::detail::swf
