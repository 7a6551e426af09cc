#include "runtime/look/look_data.hpp"
#include "runtime/support/text.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <set>

namespace celdye {
namespace {

/// The odds of each of a slot's or a ramp's options, as whole numbers so that every machine agrees.
using Odds = std::vector<std::uint64_t>;
constexpr std::uint64_t evenOdds = 1'000'000;

std::uint64_t oddsOf(const RollOptions::Weight& given) {
    if (given.weight >= 0 && given.weight <= 1e6F)
        return static_cast<std::uint64_t>(std::ceil(double{given.weight} * evenOdds));
    throw Error("the weight of " + detail::quote(given.name) + " must be from 0 to a million");
}

/// An option that depends on the seed, the name and the odds alone, so new slots and ramps disturb no others; nothing
/// if all are ruled out. The standard library's distributions would differ between compilers.
std::optional<std::size_t> pick(std::uint64_t seed, std::string_view name, const Odds& odds) {
    std::uint64_t unit = 0;
    for (const std::uint64_t each : odds) unit = std::gcd(unit, each);
    if (unit == 0) return std::nullopt;
    std::uint64_t state = detail::scramble(seed + 0x9e3779b97f4a7c15);
    for (const char letter : name) state = detail::scramble(state + static_cast<unsigned char>(letter));
    std::uint64_t ticket = state % (std::reduce(odds.begin(), odds.end()) / unit) * unit;
    std::size_t option = 0;
    for (; ticket >= odds[option]; ++option) ticket -= odds[option];
    return option;
}

void checkTags(const Asset& asset, std::span<const std::string> tags) {
    if (tags.empty()) return;
    std::set<std::string_view> known;
    for (const Slot& slot : asset.slots())
        for (const Item& item : slot.items) known.insert(item.tags.begin(), item.tags.end());
    for (const std::string& tag : tags)
        if (!known.contains(tag)) throw detail::unknownName("tag", tag, known, std::identity{});
}

/// For each slot: its items, and then being empty.
std::vector<Odds> itemOdds(const Look& standard, const RollOptions& options) {
    const Asset& asset = *standard.asset();
    std::vector<Odds> all;
    for (std::size_t slot = 0; slot < asset.slots().size(); ++slot) {
        Odds& odds = all.emplace_back(asset.slots()[slot].items.size(), evenOdds);
        odds.push_back(standard.worn(SlotId{slot}) ? 0 : evenOdds);
    }
    for (const RollOptions::Weight& given : options.itemWeights) {
        Odds& odds = all[asset.slotId(given.of).index()];
        const bool empties = given.name == "none" && !asset.findItem(given.of, given.name);
        odds[empties ? odds.size() - 1 : asset.itemId(given.of, given.name).index()] = oddsOf(given);
    }
    for (std::size_t slot = 0; slot < all.size(); ++slot) {
        const std::vector<Item>& items = asset.slots()[slot].items;
        const auto fits = [&](const Item& item) {
            return options.tags.empty() || std::ranges::find_first_of(item.tags, options.tags) != item.tags.end();
        };
        for (std::size_t item = 0; item < items.size(); ++item)
            if (!fits(items[item])) all[slot][item] = 0;
        if (std::ranges::none_of(items, fits)) all[slot].clear();
    }
    for (const SlotId kept : options.keepSlots)
        if (kept) all[asset.slotId(kept).index()].clear();
    return all;
}

std::vector<Odds> swatchOdds(const Asset& asset, const RollOptions& options) {
    std::vector<Odds> all;
    for (const Ramp& ramp : asset.ramps()) all.emplace_back(ramp.swatches.size(), evenOdds);
    for (const RollOptions::Weight& given : options.swatchWeights)
        all[asset.rampId(given.of).index()][asset.swatchId(given.of, given.name).index()] = oddsOf(given);
    for (const auto& [ramp, names] : options.swatches) {
        Odds& odds = all[asset.rampId(ramp).index()];
        Odds allowed(odds.size());
        for (const std::string& name : names) {
            const std::size_t swatch = asset.swatchId(ramp, name).index();
            allowed[swatch] = odds[swatch];
        }
        odds = std::move(allowed);
    }
    for (const RampId kept : options.keepRamps)
        if (kept) all[asset.rampId(kept).index()].clear();
    return all;
}

}  // namespace

Look Look::rolled(std::uint64_t seed, const RollOptions& options) const {
    checkTags(*asset(), options.tags);
    const std::vector<Odds> items = itemOdds(Look{asset()}, options);
    const std::vector<Odds> swatches = swatchOdds(*asset(), options);
    detail::LookChoices choices = data_->choices;
    for (std::size_t i = 0; i < items.size(); ++i)
        if (const auto item = pick(seed, asset()->slots()[i].name, items[i]))
            choices.outfit.worn[i] = *item + 1 < items[i].size() ? ItemId{*item} : ItemId{};
    for (std::size_t i = 0; i < swatches.size(); ++i) {
        const auto swatch = pick(~seed, asset()->ramps()[i].name, swatches[i]);
        if (!swatch) continue;
        std::erase_if(choices.dyes, [i](const detail::Dye& dye) { return dye.ramp == RampId{i}; });
        choices.setDye({{}, RampId{i}, SwatchId{*swatch}});
    }
    return {asset(), std::move(choices)};
}

}  // namespace celdye
