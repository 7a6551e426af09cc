#pragma once

#include "importer/wardrobe/sources.hpp"
#include "importer/wardrobe/trace.hpp"

#include <optional>
#include <span>
#include <vector>

namespace celdye::detail {

/// What one frame of the merged timeline is made of. Clips share a frame only where they agree on all of it.
struct FramePlan {
    std::vector<SourceFrame> parts{};    ///< The first sets its duration.
    std::optional<std::size_t> order{};  ///< Which of the wardrobe's `order` rules applies.

    friend auto operator<=>(const FramePlan&, const FramePlan&) = default;
};

struct TimelinePlan {
    std::vector<FramePlan> frames{};
    std::vector<Clip> clips{};
};

/// Lines up the sources' clips by name, leaves out ignored ones and adds mirrored ones.
[[nodiscard]] TimelinePlan planTimeline(std::span<const Source> sources, const Wardrobe& wardrobe,
                                        Complaints& complaints, std::vector<Finding>& findings);

}  // namespace celdye::detail
