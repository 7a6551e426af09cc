// Looks, ramps and swatches as edits to a wardrobe file.
#pragma once

#include <celdye/look.hpp>

#include "tools/studio/model/json_edit.hpp"

#include <algorithm>
#include <cstddef>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace celdye::studio {

/// What gives the wardrobe this look under this name, touching only what differs. A wardrobe's looks can only name
/// swatches, so custom colours become a swatch that is named after the look. Other looks start from
/// `default`, so a change to that also writes down what they took from it.
[[nodiscard]] std::vector<JsonEdit> editsForLook(const Look& look, const std::string& name, std::string_view wardrobe);

/// A ramp of these entries of the main palette.
[[nodiscard]] JsonEdit editForRamp(const Asset& asset, const std::string& name, std::span<const std::size_t> entries);

[[nodiscard]] JsonEdit editForSwatch(const Ramp& ramp, const std::string& name, std::span<const Color> colors);

/// `wanted`, with a number after it if one of the ramps or swatches has that name.
template <typename Things>
[[nodiscard]] std::string unusedName(const Things& things, const std::string& wanted) {
    std::string name = wanted;
    for (int number = 2; std::ranges::any_of(things, [&](const auto& it) { return it.name == name; }); ++number)
        name = wanted + ' ' + std::to_string(number);
    return name;
}

[[nodiscard]] bool hasLook(const Asset& asset, const std::string& name);

}  // namespace celdye::studio
