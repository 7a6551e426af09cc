#pragma once

#include "tools/studio/desk.hpp"
#include "tools/studio/ui/input.hpp"

namespace celdye::studio {

void drawMenuBar(Desk& desk);

/// Does what the menu entry with this shortcut does, if there is one and it is enabled.
void runShortcut(Desk& desk, Chord chord);

}  // namespace celdye::studio
