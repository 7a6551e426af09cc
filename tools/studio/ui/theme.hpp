#pragma once

#include <celdye/color.hpp>

namespace celdye::studio {

namespace theme {

inline constexpr Color well{22, 23, 30};
inline constexpr Color panel{32, 33, 43};
inline constexpr Color control{49, 51, 66};
inline constexpr Color hovered{66, 69, 90};
inline constexpr Color chosen{58, 82, 140};
inline constexpr Color accent{112, 160, 255};
inline constexpr Color text{228, 230, 240};
inline constexpr Color faint{146, 150, 172};
inline constexpr Color warning{250, 196, 84};
inline constexpr Color error{255, 128, 120};
inline constexpr Color good{110, 220, 150};

/// The height of text at a scale of 1.
inline constexpr float fontPixels = 15;

}  // namespace theme

/// Sets ImGui's colours, sizes and font.
void applyTheme(float scale);

}  // namespace celdye::studio
