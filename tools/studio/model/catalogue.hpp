#pragma once

#include <celdye/look.hpp>

#include <string>
#include <vector>

namespace celdye::studio {

/// Which items the creator lists.
struct ItemFilter {
    std::string search{};  ///< Each word must be in the name of the slot, the item or one of its tags.
    std::string tag{};     ///< Empty for any.
    bool onlyFitting = true;

    friend bool operator==(const ItemFilter&, const ItemFilter&) = default;
};

struct Shelf {
    SlotId slot;
    std::vector<ItemId> items;
};

/// What is worn is never left out for not fitting. Slots with nothing to list are left out.
[[nodiscard]] std::vector<Shelf> findItems(const Look& look, const ItemFilter& filter);

/// Sorted, each once.
[[nodiscard]] std::vector<std::string> tagsOf(const Asset& asset);

}  // namespace celdye::studio
