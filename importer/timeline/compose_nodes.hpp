#pragma once

#include "importer/timeline/scene.hpp"
#include "runtime/draw/draw_list.hpp"

#include <span>

namespace celdye::detail::timeline {

/// What the compositor needs to draw these siblings. The items point into `rasters`, and name them by `imageId`.
[[nodiscard]] DrawList drawListOf(std::span<const Node> nodes, const Matrix& outer, std::span<const Raster> rasters);

/// The box around all that a node draws.
[[nodiscard]] Box boundsOf(const Node& node, const Matrix& outer, std::span<const Raster> rasters);

}  // namespace celdye::detail::timeline
