#pragma once

#include "importer/flash/format/shape.hpp"
#include "importer/timeline/movie.hpp"

namespace celdye::detail::swf {

/// Rasterises a shape with Cairo.
[[nodiscard]] timeline::Raster drawShape(const Shape& shape, const timeline::Demand& demand);

}  // namespace celdye::detail::swf
