#pragma once

#include "tools/studio/desk.hpp"
#include "tools/studio/ui/thumbnails.hpp"

#include <string>

namespace celdye::studio {

/// Rolls all that is not locked.
void randomise(Project& project);

/// Named looks, items and dyes.
class CreatorPanel {
public:
    void draw(Desk& desk);

private:
    void drawSlot(Desk& desk, SlotId id);
    void drawItem(Desk& desk, SlotId slot, ItemId id, bool worn);
    [[nodiscard]] SlotId drawDyeScope(const Asset& asset);

    Thumbnails thumbnails_;
    std::string dyedSlot_;  ///< Empty dyes everywhere.
};

}  // namespace celdye::studio
