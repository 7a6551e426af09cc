// Items that are one small image for each direction, which a marker or a table of points places on every frame.
#pragma once

#include "importer/build/wardrobe/sources.hpp"

#include <cstddef>
#include <vector>

namespace celdye::detail {

struct Stamp {
    Source source;
    std::size_t place = 0;  ///< How many ordinary sources are beneath it.
};

/// Takes out the sources that are stamps, which have no say in the canvas. Throws `Error` if there are no others.
[[nodiscard]] std::vector<Stamp> takeStamps(std::vector<Source>& sources);

/// Puts each back as ordinary sources, with the timelines of those that place it. Their canvases must be aligned.
void placeStamps(std::vector<Source>& sources, const std::vector<Stamp>& stamps, const Wardrobe& wardrobe,
                 ReadContext& context, Complaints& complaints);

}  // namespace celdye::detail
