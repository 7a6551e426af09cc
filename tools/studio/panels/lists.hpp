// The panels that list a part of the asset.
#pragma once

#include "tools/studio/desk.hpp"

#include <string>

namespace celdye::studio {

void drawClips(Player& player, std::string& search);
void drawLayers(Player& player);
void drawSecondChannel(Player& player);
void drawProblems(Project& project);

}  // namespace celdye::studio
