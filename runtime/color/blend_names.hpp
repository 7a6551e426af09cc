#pragma once

#include <celdye/color.hpp>

#include <string_view>

namespace celdye::detail {

/// The name that Aseprite's JSON uses, such as `color_dodge`.
[[nodiscard]] std::string_view blendModeName(BlendMode mode) noexcept;

/// Also takes the editor's spelling, such as `Color Dodge` and `Hue`. Throws `Error` for an unknown name.
[[nodiscard]] BlendMode parseBlendMode(std::string_view name);

}  // namespace celdye::detail
