#include "runtime/color/blend_names.hpp"

#include "runtime/support/text.hpp"

#include <algorithm>
#include <array>

namespace celdye::detail {
namespace {

constexpr auto blendModeNames = std::to_array<std::string_view>(
    {"normal",      "multiply",       "screen",         "overlay",        "darken",     "lighten",
     "color_dodge", "color_burn",     "hard_light",     "soft_light",     "difference", "exclusion",
     "hsl_hue",     "hsl_saturation", "hsl_color",      "hsl_luminosity", "addition",   "subtract",
     "divide",      "add_light",      "subtract_light", "invert",         "alpha",      "erase"});

}  // namespace

std::string_view blendModeName(BlendMode mode) noexcept { return blendModeNames[static_cast<std::size_t>(mode)]; }

BlendMode parseBlendMode(std::string_view name) {
    std::string plain = lowerCase(trim(name));
    std::ranges::replace_if(
        plain, [](char letter) { return letter == ' ' || letter == '-'; }, '_');
    for (std::size_t i = 0; i < blendModeNames.size(); ++i)
        if (blendModeNames[i] == plain || blendModeNames[i] == "hsl_" + plain) return static_cast<BlendMode>(i);
    throw unknownName("blend mode", name, blendModeNames);
}

}  // namespace celdye::detail
