#include "runtime/asset/rules.hpp"

#include "runtime/asset/asset_data.hpp"
#include "runtime/support/text.hpp"

#include <algorithm>
#include <set>

namespace celdye::detail {
namespace {

/// Finds what each tag or pattern stands for, once.
class ItemFinder {
public:
    explicit ItemFinder(const AssetData& asset) : asset_(asset) {}

    std::vector<ItemSet> eachOf(std::span<const std::string> patterns) {
        std::vector<ItemSet> sets;
        for (const std::string& pattern : patterns) {
            ItemSet& known = known_[pattern];
            if (!known) known = std::make_shared<const std::vector<Worn>>(find(pattern));
            sets.push_back(known);
        }
        return sets;
    }

    ItemSet anyOf(const Condition::Wearing& wearing) {
        std::vector<Worn> all;
        const SlotId slot = asset_.names.slots.find(wearing.slot);
        for (const std::string& item : wearing.items) {
            if (slot && item == "none") all.push_back({slot});
            const ItemSet found = eachOf(std::array{concat(wearing.slot, "/", item)}).front();
            all.insert(all.end(), found->begin(), found->end());
        }
        return std::make_shared<const std::vector<Worn>>(std::move(all));
    }

private:
    void index() {
        for (std::size_t slot = 0; slot < asset_.dressing.slots.size(); ++slot) {
            const Slot& owner = asset_.dressing.slots[slot];
            for (std::size_t item = 0; item < owner.items.size(); ++item) {
                const Worn worn{SlotId{slot}, ItemId{item}};
                names_.emplace(concat(owner.name, "/", owner.items[item].name), worn);
                for (const std::string& tag : owner.items[item].tags) names_.emplace(tag, worn);
            }
        }
    }

    std::vector<Worn> find(const std::string& pattern) {
        if (names_.empty()) index();
        const std::string start = pattern.substr(0, pattern.find('*'));
        std::vector<Worn> found;
        for (auto at = names_.lower_bound(start); at != names_.end() && at->first.starts_with(start); ++at)
            if (matchesStars(pattern, at->first)) found.push_back(at->second);
        std::ranges::sort(found);
        found.erase(std::unique(found.begin(), found.end()), found.end());
        return found;
    }

    const AssetData& asset_;
    std::multimap<std::string, Worn> names_;
    std::map<std::string, ItemSet> known_;
};

Rules::Variant resolveVariant(const AssetData& asset, const Condition& condition, ItemFinder& finder) {
    Rules::Variant variant;
    if (!condition.bodies.empty()) variant.bodies.resize(std::max<std::size_t>(asset.dressing.bodies.size(), 1));
    for (const std::string& name : condition.bodies)
        if (const BodyId body = asset.names.bodies.find(name)) variant.bodies[body.index()] = true;
    for (const Condition::Wearing& wearing : condition.when) variant.when.push_back(finder.anyOf(wearing));
    return variant;
}

std::vector<ClipId> homeClipsOf(const Art& art) {
    const ClipId timeline{art.clips.size()};
    std::vector<ClipId> homes(art.frames.size(), timeline);
    for (std::size_t clip = 0; clip < art.clips.size(); ++clip)
        for (const int frame : art.clips[clip].frames)
            if (ClipId& home = homes[frame];
                home == timeline || art.clips[clip].frames.size() < art.clips[home.index()].frames.size())
                home = ClipId{clip};
    return homes;
}

bool wearsAny(const Attire& attire, const ItemSet& set) {
    return std::ranges::any_of(*set, [&](Worn worn) { return attire.items[worn.slot.index()] == worn.item; });
}

bool layerFits(const AssetData& asset, const Attire& attire, LayerId layer) {
    return !asset.layer(layer).condition || asset.rules.variants.at(layer).fits(attire);
}

/// Of the layers that an item and its fall-backs are drawn on.
template <typename Test>
bool anyArtLayer(const AssetData& asset, Worn worn, Test test) {
    return std::ranges::any_of(withFallbacks(asset, worn),
                               [&](const Item* item) { return std::ranges::any_of(artLayersOf(asset, *item), test); });
}

bool offersAny(const Credit& credit, std::span<const std::string> licenses) {
    for (const std::string& offered : credit.licenses)
        for (const std::string& wanted : licenses)
            if (matchesStars(lowerCase(wanted), lowerCase(offered))) return true;
    return false;
}

}  // namespace

std::vector<Worn> Attire::worn() const {
    std::vector<Worn> all;
    for (std::size_t slot = 0; slot < items.size(); ++slot)
        if (items[slot]) all.push_back({SlotId{slot}, items[slot]});
    return all;
}

bool Rules::Variant::fits(const Attire& attire) const {
    return (bodies.empty() || bodies[attire.body.index()]) &&
           (attire.items.empty() ||
            std::ranges::all_of(when, [&](const ItemSet& set) { return wearsAny(attire, set); }));
}

Rules resolveRules(const AssetData& asset) {
    const Dressing& dressing = asset.dressing;
    Rules rules;
    ItemFinder finder{asset};
    for (std::size_t i = 0; i < asset.art.layers.size(); ++i)
        if (const std::optional<Condition>& condition = asset.art.layers[i].condition)
            rules.variants.emplace(LayerId{i}, resolveVariant(asset, *condition, finder));
    for (std::size_t slot = 0; slot < dressing.slots.size(); ++slot) {
        for (std::size_t i = 0; i < dressing.slots[slot].items.size(); ++i) {
            const Item& item = dressing.slots[slot].items[i];
            if (item.required.empty() && item.excluded.empty() && item.fallback.empty()) continue;
            rules.items[{SlotId{slot}, ItemId{i}}] = {finder.eachOf(item.required), finder.eachOf(item.excluded),
                                                      asset.names.items[slot].find(item.fallback)};
        }
    }
    for (std::size_t i = 0; i < dressing.ramps.size(); ++i)
        if (const RampId leader = asset.names.ramps.find(dressing.ramps[i].follows);
            leader && !dressing.ramps[i].follows.empty() && !dressing.ramps[i].colors.empty())
            rules.leaders.emplace(RampId{i}, leader);
    for (std::size_t i = 0; i < dressing.credits.size(); ++i)
        for (const std::string& path : dressing.credits[i].layers)
            if (const LayerId layer = asset.layersByPath.find(path)) rules.credits.emplace(layer, i);
    if (!rules.variants.empty() || !rules.items.empty()) rules.homeClips = homeClipsOf(asset.art);
    return rules;
}

bool matchesStars(std::string_view pattern, std::string_view text) noexcept {
    std::size_t star = pattern.find('*');
    if (star == std::string_view::npos) return pattern == text;
    if (!text.starts_with(pattern.substr(0, star))) return false;
    text.remove_prefix(star);
    pattern.remove_prefix(star + 1);
    while ((star = pattern.find('*')) != std::string_view::npos) {
        const std::size_t found = text.find(pattern.substr(0, star));
        if (found == std::string_view::npos) return false;
        text.remove_prefix(found + star);
        pattern.remove_prefix(star + 1);
    }
    return text.ends_with(pattern);
}

std::vector<ClipId> clipsNamed(const AssetData& asset, std::string_view name) {
    if (const ClipId clip = asset.clipsByName.find(name)) return {clip};
    const ClipFamily* move = asset.families.named(name);
    std::vector<ClipId> clips;
    for (std::size_t i = 0; i < asset.art.clips.size(); ++i)
        if (move != nullptr ? asset.families.of(ClipId{i}) == move : matchesStars(name, asset.art.clips[i].name))
            clips.emplace_back(i);
    if (clips.empty()) throw unknownName("clip", name, asset.art.clips, &Clip::name);
    return clips;
}

const Item& itemOf(const AssetData& asset, Worn worn) noexcept {
    return asset.dressing.slots[worn.slot.index()].items[worn.item.index()];
}

std::vector<const Item*> withFallbacks(const AssetData& asset, Worn worn) {
    std::vector<const Item*> chain;
    while (worn.item && std::ranges::count(chain, &itemOf(asset, worn)) == 0) {
        chain.push_back(&itemOf(asset, worn));
        const auto rule = asset.rules.items.find(worn);
        worn.item = rule == asset.rules.items.end() ? ItemId{} : rule->second.fallback;
    }
    return chain;
}

std::vector<LayerId> artLayersOf(const AssetData& asset, const Item& item) {
    std::vector<LayerId> layers;
    for (const LayerId plane : item.layers)
        for (std::size_t i = plane.index(); i < asset.facts(plane).end; ++i)
            if (!asset.art.layers[i].group && asset.art.layers[i].role == Layer::Role::Art) layers.emplace_back(i);
    return layers;
}

bool hasArt(const AssetData& asset, const Attire& attire, Worn worn) {
    return asset.rules.variants.empty() ||
           anyArtLayer(asset, worn, [&](LayerId layer) { return layerFits(asset, attire, layer); });
}

bool drawsIn(const AssetData& asset, const Attire& attire, Worn worn, ClipId clip) {
    const auto draws = [&](LayerId layer) {
        return asset.facts(clip).layers.contains(layer) && layerFits(asset, attire, layer);
    };
    return anyArtLayer(asset, worn, draws) ||
           !anyArtLayer(asset, worn, [&](LayerId layer) { return asset.facts(layer).firstFrame >= 0; });
}

bool bodyDrawsIn(const AssetData& asset, const Attire& attire, ClipId clip) {
    std::map<LayerId, bool> draws;
    for (const auto& [layer, variant] : asset.rules.variants) {
        if (asset.facts(layer).slot || asset.layer(layer).role != Layer::Role::Art || !variant.fits(attire)) continue;
        bool& any = draws[asset.layer(layer).parent];
        any = any || asset.facts(clip).layers.contains(layer);
    }
    return std::ranges::all_of(draws, [](const auto& layer) { return layer.second; });
}

std::vector<Conflict> conflictsOf(const AssetData& asset, const Attire& attire) {
    std::vector<Conflict> conflicts;
    for (const Worn owner : attire.worn()) {
        const auto rule = asset.rules.items.find(owner);
        if (rule == asset.rules.items.end()) continue;
        for (std::size_t i = 0; i < rule->second.required.size(); ++i)
            if (!wearsAny(attire, rule->second.required[i]))
                conflicts.push_back({owner, {}, itemOf(asset, owner).required[i]});
        for (const ItemSet& set : rule->second.excluded)
            for (const Worn other : *set)
                if (other != owner && attire.items[other.slot.index()] == other.item)
                    conflicts.push_back({owner, other});
    }
    return conflicts;
}

void checkLicenses(const AssetData& asset, std::span<const std::string> licenses) {
    if (licenses.empty()) return;
    const std::vector<Credit>& credits = asset.dressing.credits;
    if (std::ranges::none_of(credits, [&](const Credit& credit) { return offersAny(credit, licenses); })) {
        std::set<std::string_view> known;
        for (const Credit& credit : credits) known.insert(credit.licenses.begin(), credit.licenses.end());
        throw unknownName("licence", licenses.front(), known, std::identity{});
    }
    for (const auto& [layer, credit] : asset.rules.credits)
        if (!asset.facts(layer).slot && !offersAny(credits[credit], licenses))
            throw Error(concat("the layer ", quote(asset.layer(layer).path), " is under none of these licences"),
                        "It is in no slot, so every look has it. Allow one of its licences too.");
}

bool isLicensed(const AssetData& asset, Worn worn, std::span<const std::string> licenses) {
    const auto isBarred = [&](LayerId layer) {
        const auto [first, last] = asset.rules.credits.equal_range(layer);
        return first == last || std::any_of(first, last, [&](const auto& credit) {
                   return !offersAny(asset.dressing.credits[credit.second], licenses);
               });
    };
    return licenses.empty() || !anyArtLayer(asset, worn, isBarred);
}

}  // namespace celdye::detail
