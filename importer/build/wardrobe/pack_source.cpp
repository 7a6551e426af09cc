#include "importer/build/wardrobe/sources.hpp"

#include "importer/build/bake/slots.hpp"
#include "runtime/asset/make_asset.hpp"
#include "runtime/support/text.hpp"

#include <algorithm>
#include <map>
#include <set>
#include <utility>

namespace celdye::detail {
namespace {

/// Writes a pack's dressing out again as rules, which name things where the dressing numbers them.
class RuleWriter {
public:
    RuleWriter(const Asset& pack, const std::string& file)
        : art_(artOf(pack)), dressing_(dressingOf(pack)), file_(file) {}

    void addSlot(Wardrobe& wardrobe, const Slot& slot) const {
        for (const Item& item : slot.items) {
            for (const LayerId layer : item.layers)
                if (!isFoundAgain(layer, slot))
                    wardrobe.slots.push_back({word(slot.name), {word(art_.layers[layer.index()].path)}});
            Wardrobe::ItemRule rule{word(concat(slot.name, "/", item.name))};
            for (const SlotId hidden : item.hides) rule.hides.push_back(word(nameOf(hidden)));
            for (const Item::Mask& mask : item.masks)
                rule.masks.push_back({word(nameOf(mask.slot)), word(art_.layers[mask.layer.index()].path)});
            rule.tags = words(item.tags);
            rule.required = words(item.required);
            rule.excluded = words(item.excluded);
            rule.aliases = words(item.aliases);
            if (!item.fallback.empty()) rule.fallback = word(item.fallback);
            if (item != Item{item.name, item.layers}) wardrobe.items.push_back(rule);
        }
    }

    [[nodiscard]] Wardrobe::RampRule rampRule(RampId id) const {
        const Ramp& ramp = dressing_.ramps[id.index()];
        Wardrobe::RampRule rule{word(ramp.name), indicesOf(id), ramp.colors, layersReachedBy(id)};
        if (!rule.indices.empty()) rule.colors.clear();
        for (const Swatch& swatch : ramp.swatches) {
            rule.swatches.push_back({word(swatch.name), swatch.colors});
            for (const std::string& alias : swatch.aliases) rule.aliases.push_back({word(alias), word(swatch.name)});
        }
        if (!ramp.follows.empty()) rule.follows = word(ramp.follows);
        rule.formerNames = words(ramp.aliases);
        return rule;
    }

    [[nodiscard]] Wardrobe::LookRule lookRule(const NamedLook& look) const {
        Wardrobe::LookRule rule{.name = word(look.name), .formerNames = words(look.aliases)};
        if (look.body) rule.body = word(dressing_.bodies[look.body.index()].name);
        for (const auto& [slot, item] : look.wear)
            rule.wear.push_back(
                {word(nameOf(slot)), word(item ? dressing_.slots[slot.index()].items[item.index()].name : "none")});
        for (const NamedLook::Dye& dye : look.dyes) {
            const Ramp& ramp = dressing_.ramps[dye.ramp.index()];
            rule.dyes.push_back({word(dye.slot ? concat(nameOf(dye.slot), ".", ramp.name) : ramp.name),
                                 word(ramp.swatches[dye.swatch.index()].name)});
        }
        return rule;
    }

    [[nodiscard]] Wardrobe::CreditRule creditRule(Credit credit) const {
        return {words(std::exchange(credit.layers, {})), std::move(credit)};
    }

private:
    [[nodiscard]] std::vector<Word> words(std::span<const std::string> texts) const {
        std::vector<Word> all;
        for (const std::string& text : texts) all.push_back(word(text));
        return all;
    }
    [[nodiscard]] Word word(std::string text) const { return {std::move(text), file_, 0, "", true}; }
    [[nodiscard]] const std::string& nameOf(SlotId slot) const { return dressing_.slots[slot.index()].name; }

    /// Whether the layer is in a group of its slot's name. The groups of moving parts never become slots unasked.
    [[nodiscard]] bool isFoundAgain(LayerId layer, const Slot& slot) const {
        const LayerId parent = art_.layers[layer.index()].parent;
        return parent && art_.placements.empty() && withoutPlane(art_.layers[parent.index()].path) == slot.name;
    }

    /// None unless the main palette has one entry for each step.
    [[nodiscard]] std::vector<std::uint8_t> indicesOf(RampId ramp) const {
        std::vector<std::uint8_t> indices;
        if (art_.palettes.empty() || !art_.palettes[0].main) return {};
        for (const Palette::RampEntry& entry : art_.palettes[0].rampEntries) {
            if (entry.ramp != ramp) continue;
            if (entry.step != indices.size()) return {};
            indices.push_back(entry.entry);
        }
        if (indices.size() != dressing_.ramps[ramp.index()].colors.size()) return {};
        return indices;
    }

    /// None if it reaches every layer that has a palette.
    [[nodiscard]] std::vector<Word> layersReachedBy(RampId ramp) const {
        std::vector<bool> inPalette;
        inPalette.reserve(art_.palettes.size());
        for (const Palette& palette : art_.palettes)
            inPalette.push_back(std::ranges::count(palette.rampEntries, ramp, &Palette::RampEntry::ramp) != 0);
        if (std::ranges::count(inPalette, false) == 0) return {};

        std::vector<bool> reached(art_.layers.size());
        for (const Frame& frame : art_.frames)
            for (const Cel& cel : frame.cels)
                if (cel.palette && inPalette[cel.palette.index()]) reached[cel.layer.index()] = true;
        std::vector<Word> layers;
        for (std::size_t i = 0; i < reached.size(); ++i)
            if (reached[i]) layers.push_back(word(art_.layers[i].path));
        return layers;
    }

    const Art& art_;
    const Dressing& dressing_;
    const std::string& file_;
};

template <typename Rule>
std::set<std::string> namesOfRules(const std::vector<Rule>& rules) {
    std::set<std::string> names;
    for (const Rule& rule : rules) names.insert(rule.name.text);
    return names;
}

/// A ramp that has no colours of its own only adds to the pack's.
void completeRamp(Wardrobe::RampRule& own, Wardrobe::RampRule packs) {
    const std::set<std::string> replaced = namesOfRules(own.swatches);
    std::erase_if(packs.swatches, [&](const auto& swatch) { return replaced.contains(swatch.name.text); });
    packs.swatches.insert(packs.swatches.end(), own.swatches.begin(), own.swatches.end());
    if (!own.layers.empty()) packs.layers = std::move(own.layers);
    if (own.follows) packs.follows = own.follows;
    packs.aliases.insert(packs.aliases.end(), own.aliases.begin(), own.aliases.end());
    packs.formerNames.insert(packs.formerNames.end(), own.formerNames.begin(), own.formerNames.end());
    own = std::move(packs);
}

}  // namespace

Draft draftOfPack(const Asset& pack, ReadContext& context) {
    Draft draft{{artOf(pack)}};
    for (const Image& image : draft.images) context.reservePixels(image.bytes.size());
    draft.parts = !draft.placements.empty() && draft.tileGrids.empty();
    draft.ownPivot = true;
    draft.madeUp.assign(draft.palettes.size(), false);
    for (Palette& palette : draft.palettes) palette = {std::move(palette.colors)};
    return draft;
}

void inheritRules(Wardrobe& wardrobe, const Asset& pack, const std::string& file) {
    const RuleWriter writer{pack, file};
    const Dressing& dressing = dressingOf(pack);
    wardrobe.addBodies(dressing.bodies);
    for (const Credit& credit : dressing.credits) wardrobe.credits.push_back(writer.creditRule(credit));
    for (const Slot& slot : dressing.slots) writer.addSlot(wardrobe, slot);
    std::map<std::string, std::size_t> ramps;
    for (const Wardrobe::RampRule& rule : wardrobe.ramps) ramps.emplace(rule.name.text, ramps.size());
    for (std::size_t ramp = 0; ramp < dressing.ramps.size(); ++ramp) {
        const auto [place, isNew] = ramps.emplace(dressing.ramps[ramp].name, wardrobe.ramps.size());
        Wardrobe::RampRule& own = isNew ? wardrobe.ramps.emplace_back() : wardrobe.ramps[place->second];
        if (own.indices.empty() && own.colors.empty()) completeRamp(own, writer.rampRule(RampId{ramp}));
    }
    std::set<std::string> looks = namesOfRules(wardrobe.looks);
    for (const NamedLook& look : dressing.looks)
        if (looks.insert(look.name).second) wardrobe.looks.push_back(writer.lookRule(look));
}

}  // namespace celdye::detail
