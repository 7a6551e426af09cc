#include "tools/studio/model/catalogue.hpp"

#include "importer/edit/edit.hpp"

#include <algorithm>
#include <set>

namespace celdye::studio {

std::vector<Shelf> findItems(const Look& look, const ItemFilter& filter) {
    const std::string search = detail::foldName(filter.search);
    const std::vector<std::string_view> words = detail::split(search, ' ');
    const auto isFound = [&](const Slot& slot, const Item& item) {
        std::string names = slot.name + ' ' + item.name;
        for (const std::string& tag : item.tags) names += ' ' + tag;
        names = detail::foldName(names);
        return (filter.tag.empty() || std::ranges::count(item.tags, filter.tag) != 0) &&
               std::ranges::all_of(words, [&](std::string_view word) { return names.find(word) != std::string::npos; });
    };

    std::vector<Shelf> shelves;
    for (std::size_t place = 0; const Slot& slot : look.asset()->slots()) {
        Shelf shelf{SlotId{place++}, {}};
        const ItemId worn = look.worn(shelf.slot);
        for (std::size_t i = 0; i < slot.items.size(); ++i)
            if (isFound(slot, slot.items[i]) &&
                (!filter.onlyFitting || worn == ItemId{i} || look.canWear(shelf.slot, ItemId{i})))
                shelf.items.emplace_back(i);
        if (!shelf.items.empty()) shelves.push_back(std::move(shelf));
    }
    return shelves;
}

std::vector<std::string> tagsOf(const Asset& asset) {
    std::set<std::string> tags;
    for (const Slot& slot : asset.slots())
        for (const Item& item : slot.items) tags.insert(item.tags.begin(), item.tags.end());
    return {tags.begin(), tags.end()};
}

}  // namespace celdye::studio
