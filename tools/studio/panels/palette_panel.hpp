#pragma once

#include "tools/studio/desk.hpp"

namespace celdye::studio {

/// Through the system's clipboard.
void copySelection(const Project& project);
void pasteIntoSelection(Project& project);

/// The main palette, and the tools that change its selected entries.
class PalettePanel {
public:
    void draw(Desk& desk);

private:
    void drawShift(Desk& desk, Entries selected);
    void drawOverlay(Desk& desk, Entries selected);
    /// A slider whose drag works from the palette as it was when the drag began. It springs back to 0 afterwards.
    bool springSlider(const Session& session, const char* format, float& value, float least, float most);

    PaletteFile beforeDrag_;
    Overlay overlay_{.color = {255, 140, 40}};
};

}  // namespace celdye::studio
