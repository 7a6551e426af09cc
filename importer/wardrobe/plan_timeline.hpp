#pragma once

#include "importer/wardrobe/sources.hpp"
#include "importer/wardrobe/trace.hpp"
#include "runtime/combine/merge.hpp"

#include <span>
#include <vector>

namespace celdye::detail {

/// Lines up the sources' clips by name, leaves out ignored ones and adds mirrored ones.
/// A frame's variant is the wardrobe's `order` rule that applies to it.
[[nodiscard]] TimelinePlan planTimeline(std::span<const Source> sources, const Wardrobe& wardrobe,
                                        Complaints& complaints, std::vector<Finding>& findings);

}  // namespace celdye::detail
