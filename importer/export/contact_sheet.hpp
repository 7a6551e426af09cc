#pragma once

#include <celdye/look.hpp>

#include "importer/preview/film.hpp"

#include <string_view>
#include <vector>

namespace celdye::detail {

/// `base` in every item of a slot, or every swatch of a `RAMP` or `SLOT.RAMP`. Where a slot and a ramp share a name,
/// it means the slot, and `ramp:NAME` the ramp.
[[nodiscard]] std::vector<Look> variationsOf(const Look& base, std::string_view subject);

/// A camera that draws the character in each of the looks: in one column, or else in a grid that is about square.
[[nodiscard]] Camera contactCamera(Camera camera, std::vector<Look> looks, bool oneColumn);

}  // namespace celdye::detail
