#include "runtime/look/look_data.hpp"

#include <algorithm>

namespace celdye {
namespace {

/// A number below `count` that depends on the seed and the name alone, so new slots and ramps disturb no others.
/// The standard library's distributions would differ between compilers.
std::size_t pick(std::uint64_t seed, std::string_view name, std::size_t count) {
    std::uint64_t state = detail::scramble(seed + 0x9e3779b97f4a7c15);
    for (const char letter : name) state = detail::scramble(state + static_cast<unsigned char>(letter));
    return static_cast<std::size_t>(state % count);
}

std::vector<ItemId> itemsToRoll(const Slot& slot, std::span<const std::string> tags) {
    std::vector<ItemId> items;
    for (std::size_t i = 0; i < slot.items.size(); ++i)
        if (tags.empty() || std::ranges::find_first_of(slot.items[i].tags, tags) != slot.items[i].tags.end())
            items.emplace_back(i);
    return items;
}

}  // namespace

Look Look::rolled(std::uint64_t seed, const RollOptions& options) const {
    const Look standard{asset()};
    detail::LookChoices choices = data_->choices;
    for (std::size_t i = 0; i < asset()->slots().size(); ++i) {
        const Slot& slot = asset()->slots()[i];
        std::vector<ItemId> items = itemsToRoll(slot, options.tags);
        if (items.empty() || std::ranges::count(options.keepSlots, SlotId{i}) > 0) continue;
        if (!standard.worn(SlotId{i})) items.emplace_back();
        choices.outfit.worn[i] = items[pick(seed, slot.name, items.size())];
    }
    for (std::size_t i = 0; i < asset()->ramps().size(); ++i) {
        const Ramp& ramp = asset()->ramps()[i];
        if (ramp.swatches.empty() || std::ranges::count(options.keepRamps, RampId{i}) > 0) continue;
        std::erase_if(choices.dyes, [i](const detail::Dye& dye) { return dye.ramp == RampId{i}; });
        choices.setDye({{}, RampId{i}, SwatchId{pick(~seed, ramp.name, ramp.swatches.size())}});
    }
    return {asset(), std::move(choices)};
}

}  // namespace celdye
