#pragma once

#include "importer/wardrobe/sources.hpp"

#include <optional>
#include <span>

namespace celdye::detail {

/// Moves all sources onto one canvas, that of the most common size, and gives them one pivot.
///
/// Pixel art goes by its centre, or its top left corner goes to `offset`. The origin of parts goes to the pivot.
void alignSources(std::span<Source> sources, std::optional<Point> givenPivot);

}  // namespace celdye::detail
