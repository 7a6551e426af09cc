#include "runtime/look/look_data.hpp"
#include "runtime/support/text.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <set>
#include <utility>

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

/// Picks a body and items that fit each other, and have the clips and licences that are asked for.
class AttireRoller {
public:
    AttireRoller(const Look& look, const RollOptions& options)
        : asset_(look.asset()->data()),
          options_(options),
          start_(detail::attireOf(asset_, look.data().choices.outfit)),
          odds_(itemOdds(Look{look.asset()}, options)) {
        for (const std::string& name : options.clips)
            for (const ClipId clip : detail::clipsNamed(asset_, name)) clips_.push_back(clip);
        detail::checkLicenses(asset_, options.licenses);
    }

    [[nodiscard]] bool rolls(std::size_t slot) const {
        return std::ranges::any_of(odds_[slot], [](std::uint64_t odds) { return odds != 0; });
    }

    /// Should kept items conflict whatever else is worn, it is the attire with the fewest faults.
    [[nodiscard]] detail::Attire roll(std::uint64_t seed) const {
        Odds bodies(std::max<std::size_t>(asset_.dressing.bodies.size(), 1), options_.keepBody ? 0 : 1);
        bodies[start_.body.index()] = 1;
        std::optional<detail::Attire> best;
        std::string obstacle;
        while (const auto body = pick(seed, "/body", bodies)) {
            bodies[*body] = 0;
            const std::optional<std::vector<Odds>> odds = oddsFor(BodyId{*body}, obstacle);
            for (std::uint64_t attempt = 0; odds && attempt < mostAttempts; ++attempt) {
                detail::Attire attire =
                    dress(attempt == 0 ? seed : detail::scramble(seed) + attempt, BodyId{*body}, *odds);
                if (faultsOf(attire) == 0) return attire;
                if (const Item* gap = incompleteItem(attire))
                    obstacle = detail::concat("the item ", detail::quote(gap->name), " lacks a clip");
                else if (!best || faultsOf(attire) < faultsOf(*best))
                    best = std::move(attire);
            }
        }
        if (!best)
            throw Error("no look has the clips and licences that the roll asks for: " + obstacle, "Ask for less.");
        return *best;
    }

private:
    static constexpr std::uint64_t mostAttempts = 8;

    [[nodiscard]] bool isComplete(const detail::Attire& attire, detail::Worn worn) const {
        return std::ranges::all_of(clips_, [&](ClipId clip) { return detail::drawsIn(asset_, attire, worn, clip); });
    }

    [[nodiscard]] const Item* incompleteItem(const detail::Attire& attire) const {
        for (const detail::Worn worn : attire.worn())
            if (!isComplete(attire, worn)) return &detail::itemOf(asset_, worn);
        return nullptr;
    }

    [[nodiscard]] std::size_t faultsOf(const detail::Attire& attire) const {
        if (asset_.rules.items.empty() && asset_.rules.variants.empty() && clips_.empty()) return 0;
        const auto misfits = [&](detail::Worn worn) {
            return !detail::hasArt(asset_, attire, worn) || !isComplete(attire, worn);
        };
        return detail::conflictsOf(asset_, attire).size() + std::ranges::count_if(attire.worn(), misfits);
    }

    /// Nothing if the body cannot do what is asked, and then `obstacle` says why.
    [[nodiscard]] std::optional<std::vector<Odds>> oddsFor(BodyId body, std::string& obstacle) const {
        const detail::Attire bare{body};
        for (const ClipId clip : clips_) {
            if (detail::bodyDrawsIn(asset_, bare, clip)) continue;
            obstacle = "the body lacks the clip " + detail::quote(asset_.facts(clip).clip->name);
            return std::nullopt;
        }
        std::vector<Odds> all = odds_;
        for (std::size_t slot = 0; slot < all.size(); ++slot) {
            const std::string name = detail::quote(asset_.dressing.slots[slot].name);
            if (rolls(slot) ? narrow(all[slot], SlotId{slot}, bare) : isLicensed({SlotId{slot}, start_.items[slot]}))
                continue;
            obstacle = rolls(slot) ? "no item of the slot " + name + " has them"
                                   : "the item kept in " + name + " has another licence";
            return std::nullopt;
        }
        return all;
    }

    [[nodiscard]] bool isLicensed(detail::Worn worn) const {
        return !worn.item || detail::isLicensed(asset_, worn, options_.licenses);
    }

    /// False if that leaves nothing of what the body could wear in a slot that may not be empty.
    [[nodiscard]] bool narrow(Odds& odds, SlotId slot, const detail::Attire& bare) const {
        bool anyFits = false;
        for (std::size_t item = 0; item + 1 < odds.size(); ++item) {
            const detail::Worn worn{slot, ItemId{item}};
            const bool fits = odds[item] != 0 && detail::hasArt(asset_, bare, worn);
            anyFits = anyFits || fits;
            if (!fits || !isComplete(bare, worn) || !isLicensed(worn)) odds[item] = 0;
        }
        if (!anyFits) odds.back() = evenOdds;
        return std::reduce(odds.begin(), odds.end()) != 0;
    }

    /// Each slot picks by itself. Then any that can lessen the faults picks again, among the options that do so most.
    [[nodiscard]] detail::Attire dress(std::uint64_t seed, BodyId body, std::span<const Odds> odds) const {
        detail::Attire attire{body, start_.items};
        const auto wear = [&](std::size_t slot, std::optional<std::size_t> option) {
            if (option) attire.items[slot] = *option + 1 < odds[slot].size() ? ItemId{*option} : ItemId{};
        };
        for (std::size_t slot = 0; slot < odds.size(); ++slot)
            wear(slot, pick(seed, asset_.dressing.slots[slot].name, odds[slot]));

        std::size_t faults = faultsOf(attire);
        for (std::size_t slot = 0, tried = 0; faults > 0 && tried < odds.size();
             slot = (slot + 1) % odds.size(), ++tried) {
            const ItemId before = attire.items[slot];
            Odds better(odds[slot].size());
            std::size_t fewest = faults;
            for (std::size_t option = 0; option < better.size(); ++option) {
                if (odds[slot][option] == 0) continue;
                wear(slot, option);
                const std::size_t count = faultsOf(attire);
                if (count < fewest) std::ranges::fill(better, 0);
                fewest = std::min(fewest, count);
                if (count == fewest && count < faults) better[option] = odds[slot][option];
            }
            attire.items[slot] = before;
            wear(slot, pick(detail::scramble(seed), asset_.dressing.slots[slot].name, better));
            if (std::exchange(faults, fewest) != fewest) tried = 0;
        }
        return attire;
    }

    const detail::AssetData& asset_;
    const RollOptions& options_;
    detail::Attire start_;
    std::vector<Odds> odds_;
    std::vector<ClipId> clips_;
};

}  // namespace

Look Look::rolled(std::uint64_t seed, const RollOptions& options) const {
    checkTags(*asset(), options.tags);
    const AttireRoller roller{*this, options};
    const std::vector<Odds> swatches = swatchOdds(*asset(), options);
    detail::LookChoices choices = data_->choices;
    const detail::Attire attire = roller.roll(seed);
    choices.outfit.body = attire.body;
    for (std::size_t i = 0; i < attire.items.size(); ++i)
        if (roller.rolls(i)) choices.outfit.worn[i] = attire.items[i];
    for (std::size_t i = 0; i < swatches.size(); ++i) {
        const auto swatch = pick(~seed, asset()->ramps()[i].name, swatches[i]);
        if (!swatch) continue;
        std::erase_if(choices.dyes, [i](const detail::Dye& dye) { return dye.ramp == RampId{i}; });
        if (!asset()->data().rules.leaders.contains(RampId{i})) choices.setDye({{}, RampId{i}, SwatchId{*swatch}});
    }
    return {asset(), std::move(choices)};
}

}  // namespace celdye
