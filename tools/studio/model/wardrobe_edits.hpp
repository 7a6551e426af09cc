// Looks, ramps and swatches as edits to a wardrobe file.
#pragma once

#include <celdye/look.hpp>

#include "tools/studio/model/json_edit.hpp"

#include <cstddef>
#include <span>
#include <string>
#include <vector>

namespace celdye::studio {

/// What gives the wardrobe this look under this name, touching only what differs. A wardrobe's looks can only name
/// swatches, so custom colours become a swatch that is named after the look.
[[nodiscard]] std::vector<JsonEdit> editsForLook(const Look& look, const std::string& name);

/// A ramp of these entries of the main palette.
[[nodiscard]] JsonEdit editForRamp(const Asset& asset, const std::string& name, std::span<const std::size_t> entries);

[[nodiscard]] JsonEdit editForSwatch(const Ramp& ramp, const std::string& name, std::span<const Color> colors);

[[nodiscard]] bool hasLook(const Asset& asset, const std::string& name);

}  // namespace celdye::studio
