#include <celdye/color.hpp>

#include "runtime/support/text.hpp"

#include <algorithm>
#include <array>
#include <charconv>

namespace celdye {
namespace {

constexpr auto blendModeNames = std::to_array<std::string_view>(
    {"normal",      "multiply",       "screen",         "overlay",        "darken",     "lighten",
     "color_dodge", "color_burn",     "hard_light",     "soft_light",     "difference", "exclusion",
     "hsl_hue",     "hsl_saturation", "hsl_color",      "hsl_luminosity", "addition",   "subtract",
     "divide",      "add_light",      "subtract_light", "invert",         "alpha",      "erase"});

}  // namespace

Color parseColor(std::string_view text) {
    std::string_view digits = detail::trim(text);
    if (digits.starts_with('#')) digits.remove_prefix(1);

    std::uint32_t value = 0;
    const char* const end = digits.data() + digits.size();
    const bool isHex = std::from_chars(digits.data(), end, value, 16).ptr == end;
    const auto byte = [value](int shift) { return static_cast<std::uint8_t>(value >> shift); };
    const auto nibble = [value](int shift) { return static_cast<std::uint8_t>((value >> shift & 15) * 17); };

    if (isHex && digits.size() == 3) return {nibble(8), nibble(4), nibble(0)};
    if (isHex && digits.size() == 6) return {byte(16), byte(8), byte(0)};
    if (isHex && digits.size() == 8) return {byte(24), byte(16), byte(8), byte(0)};
    throw Error(detail::quote(text) + " is not a colour", "Write it as #rrggbb, or as #rrggbbaa with alpha.");
}

std::string toHex(Color color) {
    constexpr std::string_view digits = "0123456789abcdef";
    std::string text = "#";
    for (const std::size_t channel : {color.r, color.g, color.b, color.a})
        text += {digits[channel / 16], digits[channel % 16]};
    return text;
}

std::string toShortHex(Color color) { return toHex(color).substr(0, color.a == 255 ? 7 : 9); }

std::string_view blendModeName(BlendMode mode) noexcept { return blendModeNames[static_cast<std::size_t>(mode)]; }

BlendMode parseBlendMode(std::string_view name) {
    std::string plain = detail::lowerCase(detail::trim(name));
    std::ranges::replace_if(
        plain, [](char letter) { return letter == ' ' || letter == '-'; }, '_');
    for (std::size_t i = 0; i < blendModeNames.size(); ++i)
        if (blendModeNames[i] == plain || blendModeNames[i] == "hsl_" + plain) return static_cast<BlendMode>(i);
    throw unknownName("blend mode", name, blendModeNames);
}

}  // namespace celdye
