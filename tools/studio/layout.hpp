#pragma once

#include "tools/studio/panels/creator_panel.hpp"
#include "tools/studio/panels/palette_panel.hpp"
#include "tools/studio/panels/sheet_panel.hpp"
#include "tools/studio/panels/stage.hpp"

#include <string>

namespace celdye::studio {

/// Shares the window out among the panels.
class Layout {
public:
    void draw(Desk& desk, const FrameInfo& frame);

private:
    void drawProject(Desk& desk, const FrameInfo& frame, Box area);
    void drawBrowser(Desk& desk);
    void drawEditors(Desk& desk);

    Stage stage_;
    CreatorPanel creator_;
    PalettePanel palette_;
    SheetPanel sheets_;
    bool sheetsShow_ = false;
    std::string clipSearch_;
};

}  // namespace celdye::studio
