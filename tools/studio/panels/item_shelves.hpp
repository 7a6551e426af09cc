#pragma once

#include "tools/studio/desk.hpp"
#include "tools/studio/model/catalogue.hpp"
#include "tools/studio/ui/thumbnails.hpp"

#include <optional>
#include <string>
#include <vector>

namespace celdye::studio {

/// The bodies, and each slot's items under a search and filters.
class ItemShelves {
public:
    void draw(Desk& desk, float height);

private:
    void drawFilter(const Asset& asset);
    void drawItem(Desk& desk, SlotId slot, ItemId item, bool worn);

    ItemFilter filter_;
    Thumbnails thumbnails_;
    /// What `shelves_` were found for.
    std::optional<std::pair<Look, ItemFilter>> listed_;
    std::vector<Shelf> shelves_;
};

}  // namespace celdye::studio
