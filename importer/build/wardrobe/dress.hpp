#pragma once

#include "importer/build/bake/bake.hpp"
#include "importer/build/wardrobe/trace.hpp"
#include "runtime/asset/name_index.hpp"
#include "runtime/support/text.hpp"

#include <span>
#include <vector>

// The steps that look a wardrobe's names up in the merged art, in the order that they run.
namespace celdye::detail {

/// For each layer, whether one of the patterns matches it or a group around it. Warns of a pattern that matches none.
[[nodiscard]] std::vector<bool> selectLayers(std::span<const Layer> layers, std::span<const Word> patterns,
                                             Complaints& complaints);

/// Gives markers and masks their roles.
void assignRoles(std::span<Layer> layers, const Wardrobe& wardrobe, Complaints& complaints);

/// The top-level groups that are not moving `parts`, and the wardrobe's own `slots`, with its rules for their items.
[[nodiscard]] std::vector<Slot> makeSlots(std::span<const Layer> layers, const std::vector<bool>& parts,
                                          const Wardrobe& wardrobe, Complaints& complaints);

/// Adds the ramps to `dressing`, and returns where each applies.
[[nodiscard]] std::vector<RampReach> addRamps(Dressing& dressing, const Draft& draft, const Wardrobe& wardrobe,
                                              Complaints& complaints);

void addLooks(Dressing& dressing, const Wardrobe& wardrobe, Complaints& complaints);

/// Each covers the layers that are drawn on, so that it never comes to cover what an add-on puts into a group.
void addCredits(Dressing& dressing, std::span<const Layer> layers, const Wardrobe& wardrobe, Complaints& complaints);

/// The thing of that name. If there is none, the rule is refused, and the id stands for nothing.
template <typename Thing>
[[nodiscard]] Id<Thing> lookUp(const std::vector<Thing>& things, const NameIndex<Thing>& names, std::string_view kind,
                               std::string_view name, const Word& rule, Complaints& complaints) {
    if (const Id<Thing> found = names.find(name)) return found;
    complaints.refuse(rule, unknownName(kind, name, things, &Thing::name));
    return {};
}

}  // namespace celdye::detail
