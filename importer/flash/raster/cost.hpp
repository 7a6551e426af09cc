#pragma once

#include "importer/flash/format/shape.hpp"
#include "importer/timeline/movie.hpp"

namespace celdye::detail::swf {

/// What `drawShape` would take, in a time that follows the number of edges alone.
[[nodiscard]] timeline::Cost costOfShape(const Shape& shape, const timeline::Demand& demand);

}  // namespace celdye::detail::swf
