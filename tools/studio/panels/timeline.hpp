#pragma once

#include "tools/studio/model/player.hpp"

namespace celdye::studio {

/// The play buttons, and the clip's frames to scrub through.
void drawTimeline(Player& player);

}  // namespace celdye::studio
