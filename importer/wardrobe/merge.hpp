#pragma once

#include "importer/wardrobe/merge_layers.hpp"
#include "importer/wardrobe/plan_timeline.hpp"

#include <span>
#include <vector>

namespace celdye::detail {

/// Moves the sources' images, palettes, cels and slices into one draft, with these layers and this timeline.
[[nodiscard]] Draft mergeSources(std::span<Source> sources, const MergedLayers& layers, const TimelinePlan& timeline);

}  // namespace celdye::detail
