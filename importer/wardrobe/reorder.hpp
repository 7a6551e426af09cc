#pragma once

#include "importer/wardrobe/plan_timeline.hpp"

#include <span>

namespace celdye::detail {

/// Applies each frame's `order` rule: the top-level layers that it lists trade places, and the others stay.
void reorderLayers(Art& art, std::span<const FramePlan> frames, std::span<const Wardrobe::List> rules,
                   Complaints& complaints);

}  // namespace celdye::detail
