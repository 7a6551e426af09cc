#pragma once

#include "importer/document/document.hpp"

#include <vector>

namespace celdye::detail {

/// A document part-way through baking, with what the later steps need to know of its past.
struct Draft : Document {
    /// For each palette, whether baking made up its order, so that its indices mean nothing to the artist.
    std::vector<bool> madeUp{};
    /// Whether the source chose the pivot, where others get the bottom centre.
    bool ownPivot = false;
};

}  // namespace celdye::detail
