#pragma once

#include <celdye/sfml/batch.hpp>

#include "tools/studio/desk.hpp"
#include "tools/studio/model/crowd.hpp"
#include "tools/studio/panels/lamp.hpp"

#include <SFML/Graphics/RenderTarget.hpp>

namespace celdye::studio {

struct FrameInfo {
    sf::RenderTarget& target;
    Time step;      ///< Since the last frame.
    Time workTime;  ///< What recent frames took, without the wait between them.
};

/// Zoom, background and overlays.
void drawStageToolbar(View& view);

/// The character or a crowd, drawn through a `Batch` as a game would, beneath the present ImGui window.
class Stage {
public:
    Stage() { batch_.setSortByY(true); }

    void draw(Desk& desk, const FrameInfo& frame);

private:
    void drawCharacter(Desk& desk, sf::RenderTarget& target, Box area);
    void drawCrowd(Project& project, const FrameInfo& frame, Box area);

    Batch batch_;
    Crowd crowd_;
    Lamp lamp_;
};

}  // namespace celdye::studio
