#pragma once

#include "tools/studio/desk.hpp"
#include "tools/studio/panels/item_shelves.hpp"
#include "tools/studio/panels/ramp_rows.hpp"

namespace celdye::studio {

/// Rolls all that is not locked.
void randomise(Project& project);

void askForNewLookName(Desk& desk);

/// Named looks, items and dyes.
class CreatorPanel {
public:
    void draw(Desk& desk);

private:
    ItemShelves items_;
    RampRows ramps_;
};

}  // namespace celdye::studio
