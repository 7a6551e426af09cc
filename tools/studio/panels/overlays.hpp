#pragma once

#include "tools/studio/desk.hpp"

namespace celdye::studio {

/// The pivot, slices and markers that the view asks for, in the present ImGui window.
void drawOverlays(const Character& character, const Matrix& toScreen, const View& view);

}  // namespace celdye::studio
