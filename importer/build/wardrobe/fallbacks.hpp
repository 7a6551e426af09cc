#pragma once

#include "importer/build/wardrobe/trace.hpp"
#include "runtime/combine/merge.hpp"

#include <span>

namespace celdye::detail {

/// Gives whatever lacks a rule's clip its own cels of the clip that the rule names, spread over the same time.
/// An item's planes and layers lack a clip only together, for each of its variants.
void fillFromFallbacks(Art& art, const MergedLayers& merged, const TimelinePlan& timeline,
                       std::span<const Wardrobe::Pair> rules, Complaints& complaints);

}  // namespace celdye::detail
