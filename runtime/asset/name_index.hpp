#pragma once

#include "runtime/asset/dressing.hpp"

#include <span>
#include <string_view>
#include <unordered_map>
#include <vector>

namespace celdye::detail {

/// Finds things by name at once, however many there are. The names must outlive it, and stay where they are.
template <typename Thing>
class NameIndex {
public:
    NameIndex() = default;
    explicit NameIndex(std::span<const Thing> things, std::string Thing::*name = &Thing::name) {
        ids_.reserve(things.size());
        for (std::size_t i = 0; i < things.size(); ++i) ids_.emplace(things[i].*name, Id<Thing>{i});
        if constexpr (requires { &Thing::aliases; })
            for (std::size_t i = 0; i < things.size(); ++i)
                for (const std::string& alias : things[i].aliases) ids_.emplace(alias, Id<Thing>{i});
    }

    /// The first of that name, else of that alias, or nothing.
    [[nodiscard]] Id<Thing> find(std::string_view name) const noexcept {
        const auto found = ids_.find(name);
        return found == ids_.end() ? Id<Thing>{} : found->second;
    }

private:
    std::unordered_map<std::string_view, Id<Thing>> ids_;
};

/// An index of each list in a `Dressing`.
struct DressingNames {
    explicit DressingNames(const Dressing& dressing)
        : slots(dressing.slots), ramps(dressing.ramps), looks(dressing.looks), bodies(dressing.bodies) {
        for (const Slot& slot : dressing.slots) items.emplace_back(slot.items);
        for (const Ramp& ramp : dressing.ramps) swatches.emplace_back(ramp.swatches);
    }

    NameIndex<Slot> slots;
    NameIndex<Ramp> ramps;
    NameIndex<NamedLook> looks;
    NameIndex<Body> bodies;
    std::vector<NameIndex<Item>> items;       ///< By slot.
    std::vector<NameIndex<Swatch>> swatches;  ///< By ramp.
};

}  // namespace celdye::detail
