#pragma once

#include "importer/timeline/movie.hpp"

#include <vector>

namespace celdye::detail::timeline {

/// How long an imported symbol plays, and how that divides into clips.
struct TimelinePlan {
    int frameCount = 1;
    std::vector<Clip> clips{};
};

/// A symbol of one frame lasts as long as its longest nested timeline, and takes that one's labels.
/// Throws `Error` if a timeline contains itself or they nest too deeply.
[[nodiscard]] TimelinePlan planTimeline(const Movie& movie, SymbolId root);

}  // namespace celdye::detail::timeline
