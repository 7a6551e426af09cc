#pragma once

#include "importer/json/json.hpp"
#include "importer/timeline/movie.hpp"

#include <set>
#include <string>

namespace celdye::detail::animate {

/// From whichever of a 3D matrix, a 2D one and a position the element has.
[[nodiscard]] Matrix matrixOf(const Json& element);

/// Sets the colour, blend mode and filters of a symbol's instance. The names of other filters go to `skipped`.
void readEffects(const Json& element, timeline::Instance& instance, std::set<std::string>& skipped);

}  // namespace celdye::detail::animate
