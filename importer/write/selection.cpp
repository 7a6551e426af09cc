#include <celdye/pack_file.hpp>

#include "importer/build/wardrobe/layer_edits.hpp"
#include "runtime/asset/asset_data.hpp"
#include "runtime/asset/make_asset.hpp"
#include "runtime/combine/graft.hpp"
#include "runtime/support/text.hpp"

#include <algorithm>
#include <set>

namespace celdye {
namespace detail {
namespace {

/// Says which names a list keeps, and remembers those of its patterns that have matched.
class Sieve {
public:
    Sieve(std::string_view kind, std::span<const std::string> patterns)
        : kind_(kind), patterns_(patterns), matched_(patterns.size()) {}

    bool keeps(const std::string& name) {
        known_.push_back(name);
        bool kept = patterns_.empty();
        for (std::size_t i = 0; i < patterns_.size(); ++i)
            if (matchesStars(patterns_[i], name)) matched_[i] = kept = true;
        return kept;
    }

    void refuseUnmatched() const {
        for (std::size_t i = 0; i < patterns_.size(); ++i)
            if (!matched_[i]) throw unknownName(kind_, patterns_[i], known_, std::identity{});
    }

private:
    std::string_view kind_;
    std::span<const std::string> patterns_;
    std::vector<bool> matched_;
    std::vector<std::string> known_;
};

/// Returns where each went.
template <typename Thing>
std::vector<Id<Thing>> keepMarked(std::vector<Thing>& things, const std::vector<bool>& kept) {
    std::vector<Id<Thing>> places(things.size());
    std::vector<Thing> left;
    for (std::size_t i = 0; i < things.size(); ++i) {
        if (!kept[i]) continue;
        places[i] = Id<Thing>{left.size()};
        left.push_back(std::move(things[i]));
    }
    things = std::move(left);
    return places;
}

void keepClips(Art& art, const AssetData& asset, std::span<const std::string> names) {
    if (names.empty()) return;
    std::vector<bool> kept(art.clips.size());
    for (const std::string& name : names)
        for (const ClipId clip : clipsNamed(asset, name)) kept[clip.index()] = true;
    keepMarked(art.clips, kept);

    std::vector<ClipPlan> plans;
    for (const Clip& clip : art.clips) {
        ClipPlan& plan = plans.emplace_back(ClipPlan{clip});
        for (const int frame : clip.frames) plan.steps.push_back({{0, frame}});
    }
    mergeTimeline(art, std::array<const Art*, 1>{&art}, numberFrames(plans, {}));
}

/// Keeps only the things that a cel refers to, and those that `used` marks already.
template <typename Thing>
void keepUsed(std::vector<Frame>& frames, std::vector<Thing>& things, Id<Thing> Cel::*field,
              std::vector<bool> used = {}) {
    used.resize(things.size());
    for (const Frame& frame : frames)
        for (const Cel& cel : frame.cels)
            if (cel.*field) used[(cel.*field).index()] = true;
    const std::vector<Id<Thing>> places = keepMarked(things, used);
    for (Frame& frame : frames)
        for (Cel& cel : frame.cels) cel.*field = mapped(cel.*field, places);
}

class Selector {
public:
    Selector(const AssetData& asset, const Selection& selection)
        : asset_(asset),
          selection_(selection),
          art_(asset.art),
          dressing_(asset.dressing),
          removed_(art_.layers.size()) {}

    [[nodiscard]] AssetPtr select() && {
        keepClips(art_, asset_, selection_.clips);
        keepBodies();
        keepItems();
        keepSwatches();
        std::vector<NamedLook> looks;
        for (NamedLook& look : dressing_.looks)
            if (renumber(look) || look.name == "default") looks.push_back(std::move(look));
        dressing_.looks = std::move(looks);
        dropLayers();
        keepUsed(art_.frames, art_.images, &Cel::image);
        keepUsed(art_.frames, art_.palettes, &Cel::palette, {true});
        keepUsed(art_.frames, art_.placements, &Cel::placement);
        keepUsed(art_.frames, art_.tileGrids, &Cel::tiles);
        keepUsed(art_.frames, art_.celUserData, &Cel::userData);
        return makeAsset(std::move(art_), std::move(dressing_));
    }

private:
    void keepBodies() {
        Sieve sieve{"body", selection_.bodies};
        std::vector<bool> kept;
        kept.reserve(dressing_.bodies.size());
        for (const Body& body : dressing_.bodies) kept.push_back(sieve.keeps(body.name));
        sieve.refuseUnmatched();
        bodies_ = keepMarked(dressing_.bodies, kept);
        const auto isKept = [&](const std::string& name) {
            return bool{mapped(asset_.names.bodies.find(name), bodies_)};
        };
        for (std::size_t i = 0; i < art_.layers.size(); ++i)
            if (std::optional<Condition>& condition = art_.layers[i].condition)
                removed_[i] = std::erase_if(condition->bodies, std::not_fn(isKept)) != 0 && condition->bodies.empty();
    }

    [[nodiscard]] std::set<const Item*> wantedItems() const {
        checkLicenses(asset_, selection_.licenses);
        Sieve sieve{"item or tag", selection_.items};
        const auto isRemoved = [&](LayerId layer) { return removed_[layer.index()]; };
        const auto isLeftEmpty = [&](const Item* item) {
            return std::ranges::all_of(artLayersOf(asset_, *item), isRemoved);
        };
        std::set<const Item*> wanted;
        for (std::size_t slot = 0; slot < asset_.dressing.slots.size(); ++slot) {
            const Slot& owner = asset_.dressing.slots[slot];
            for (std::size_t i = 0; i < owner.items.size(); ++i) {
                const Worn worn{SlotId{slot}, ItemId{i}};
                bool kept = sieve.keeps(concat(owner.name, "/", owner.items[i].name));
                for (const std::string& tag : owner.items[i].tags) kept = sieve.keeps(tag) || kept;
                const std::vector<const Item*> chain = withFallbacks(asset_, worn);
                if (kept && isLicensed(asset_, worn, selection_.licenses) && !std::ranges::all_of(chain, isLeftEmpty))
                    wanted.insert(chain.begin(), chain.end());
            }
        }
        sieve.refuseUnmatched();
        return wanted;
    }

    void keepItems() {
        const std::set<const Item*> wanted = wantedItems();
        for (const Slot& slot : asset_.dressing.slots) {
            std::vector<bool> kept;
            for (const Item& item : slot.items) {
                kept.push_back(wanted.contains(&item));
                for (const LayerId layer : item.layers) removed_[layer.index()] = !kept.back();
            }
            items_.push_back(keepMarked(dressing_.slots[items_.size()].items, kept));
        }
    }

    void keepSwatches() {
        Sieve sieve{"swatch", selection_.swatches};
        std::set<std::string> names;
        for (const Ramp& ramp : dressing_.ramps)
            for (const Swatch& swatch : ramp.swatches)
                if (std::string name = concat(ramp.name, "/", swatch.name); sieve.keeps(name))
                    names.insert(std::move(name));
        sieve.refuseUnmatched();
        for (Ramp& ramp : dressing_.ramps) {
            std::vector<bool> kept;
            kept.reserve(ramp.swatches.size());
            for (const Swatch& swatch : ramp.swatches)
                kept.push_back(names.contains(concat(ramp.name, "/", swatch.name)) ||
                               names.contains(concat(ramp.follows, "/", swatch.name)));
            swatches_.push_back(keepMarked(ramp.swatches, kept));
        }
    }

    /// Returns whether all that the look names is still there.
    bool renumber(NamedLook& look) const {
        bool whole = !look.body || mapped(look.body, bodies_);
        look.body = mapped(look.body, bodies_);
        for (auto& [slot, item] : look.wear) {
            if (!item) continue;
            item = mapped(item, items_[slot.index()]);
            whole = whole && item;
            if (!item && !dressing_.slots[slot.index()].items.empty()) item = ItemId{0};
        }
        for (NamedLook::Dye& dye : look.dyes) dye.swatch = mapped(dye.swatch, swatches_[dye.ramp.index()]);
        return std::erase_if(look.dyes, [](const NamedLook::Dye& dye) { return !dye.swatch; }) == 0 && whole;
    }

    void dropLayers() {
        markDescendants(art_.layers, removed_);
        const std::vector<LayerId> places = removeLayers(art_, removed_);
        for (Slot& slot : dressing_.slots) {
            for (Item& item : slot.items) {
                for (LayerId& layer : item.layers) layer = mapped(layer, places);
                for (Item::Mask& mask : item.masks) mask.layer = mapped(mask.layer, places);
                std::erase(item.layers, LayerId{});
                std::erase_if(item.masks, [](const Item::Mask& mask) { return !mask.layer; });
            }
        }
        for (Credit& credit : dressing_.credits)
            std::erase_if(credit.layers,
                          [&](const std::string& path) { return !mapped(asset_.layersByPath.find(path), places); });
        std::erase_if(dressing_.credits, [](const Credit& credit) { return credit.layers.empty(); });
    }

    const AssetData& asset_;
    const Selection& selection_;
    Art art_;
    Dressing dressing_;
    std::vector<bool> removed_;  ///< By layer.
    std::vector<BodyId> bodies_;
    std::vector<std::vector<ItemId>> items_;       ///< By slot.
    std::vector<std::vector<SwatchId>> swatches_;  ///< By ramp.
};

}  // namespace
}  // namespace detail

AssetPtr keepOnly(const AssetPtr& asset, const Selection& selection) {
    if (!asset) throw Error("keepOnly was given a null asset");
    if (selection == Selection{}) return asset;
    return detail::Selector{asset->data(), selection}.select();
}

}  // namespace celdye
