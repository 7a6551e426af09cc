#pragma once

#include "importer/bake/draft.hpp"
#include "runtime/asset/dressing.hpp"

#include <cstdint>
#include <span>
#include <vector>

namespace celdye::detail {

/// Where a ramp applies.
struct RampReach {
    std::vector<std::uint8_t> indices{};  ///< One for each step, or none to match its colours by RGB.
    std::vector<bool> layers{};           ///< For each layer.
};

/// After a merge: keeps one of each set of equal palettes, and packs made-up ones together while 256 colours suffice.
void sharePalettes(Draft& draft, unsigned threads);

/// Gives cels that dye differently a palette each, and tells each palette which entries belong to which ramp.
/// An image with too many colours for a palette has its ramps' pixels taken out into an indexed piece.
void splitPalettes(Draft& draft, const Dressing& dressing, std::span<const RampReach> reaches);

}  // namespace celdye::detail
