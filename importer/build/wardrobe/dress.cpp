#include "importer/build/wardrobe/dress.hpp"

#include "importer/build/bake/slots.hpp"
#include "importer/build/wardrobe/layer_edits.hpp"
#include "importer/build/wardrobe/pattern.hpp"

#include <algorithm>
#include <map>

namespace celdye::detail {
namespace {

Error unknownLayer(const Word& path, std::span<const Layer> layers) {
    return unknownName("layer", path.text, layers, &Layer::path);
}

/// The slots that the groups make, with the layers that `slots` rules claim added as items.
class SlotList {
public:
    explicit SlotList(std::vector<Slot> found) : slots_(std::move(found)) {
        for (std::size_t slot = 0; slot < slots_.size(); ++slot) {
            slotPlaces_.emplace(slots_[slot].name, slot);
            for (std::size_t item = 0; item < slots_[slot].items.size(); ++item)
                itemPlaces_.emplace(std::pair{slot, slots_[slot].items[item].name}, item);
        }
    }

    void add(const std::string& slotName, const std::string& itemName, LayerId layer) {
        const auto [slot, newSlot] = slotPlaces_.try_emplace(slotName, slots_.size());
        if (newSlot) slots_.push_back({.name = slotName});
        std::vector<Item>& items = slots_[slot->second].items;
        const auto [item, newItem] = itemPlaces_.try_emplace({slot->second, itemName}, items.size());
        if (newItem) items.push_back({.name = itemName});
        items[item->second].layers.push_back(layer);
    }

    [[nodiscard]] std::vector<Slot> take() && { return std::move(slots_); }

private:
    std::vector<Slot> slots_;
    std::map<std::string, std::size_t> slotPlaces_;
    std::map<std::pair<std::size_t, std::string>, std::size_t> itemPlaces_;
};

/// For each layer, the `slots` rule that makes an item of it.
std::vector<const Wardrobe::List*> claimLayers(std::span<const Layer> layers, const Wardrobe& wardrobe,
                                               Complaints& complaints) {
    std::vector<const Wardrobe::List*> claims(layers.size());
    const NameMatcher paths = layerMatcher(layers);
    for (const Wardrobe::List& slot : wardrobe.slots) {
        for (const Word& path : slot.values) {
            const std::vector<std::size_t> matched = paths.match(path.text);
            if (matched.empty()) complaints.refuse(path, unknownLayer(path, layers));
            for (const std::size_t i : matched) {
                if (layers[i].parent && std::ranges::binary_search(matched, std::size_t{layers[i].parent.index()}))
                    continue;
                if (claims[i] != nullptr && claims[i]->key.text != slot.key.text)
                    throw path.locate(
                        Error(concat(quote(layers[i].path), " is in ", quote(claims[i]->key.text), " already"),
                              "A layer can be in one slot only."));
                claims[i] = &slot;
            }
        }
    }
    return claims;
}

void addOnce(std::vector<std::string>& texts, std::span<const Word> words) {
    for (const Word& word : words)
        if (std::ranges::count(texts, word.text) == 0) texts.push_back(word.text);
}

/// A name that two things of a list answer to would mean either in a saved look.
template <typename Thing>
void addAlias(std::vector<Thing>& things, Thing& thing, const Word& alias, Complaints& complaints) {
    const auto other = std::ranges::find_if(things, [&](const Thing& it) {
        return &it != &thing && (it.name == alias.text || std::ranges::count(it.aliases, alias.text) != 0);
    });
    if (other == things.end()) return addOnce(thing.aliases, {&alias, 1});
    complaints.refuse(alias, Error(concat(quote(alias.text), " already stands for ", quote(other->name))));
}

void applyRulesWithinSlot(Item& item, Slot& slot, const NameIndex<Item>& names, const Wardrobe::ItemRule& rule,
                          Complaints& complaints) {
    for (const Word& alias : rule.aliases) addAlias(slot.items, item, alias, complaints);
    if (!rule.fallback) return;
    std::string_view name = rule.fallback->text;
    if (name.starts_with(slot.name + '/')) name.remove_prefix(slot.name.size() + 1);
    if (lookUp(slot.items, names, slot.name + " item", name, *rule.fallback, complaints) && name != item.name &&
        (item.fallback.empty() || rule.fallback->line != 0))  // A pack's rule gives way to the wardrobe's.
        item.fallback = name;
}

/// Warns of each `requires`, `excludes` and `when` that names nothing.
void checkItemPatterns(const std::vector<Slot>& slots, const Wardrobe& wardrobe, Complaints& complaints) {
    std::vector<std::string> known;
    for (const Slot& slot : slots) {
        for (const Item& item : slot.items) {
            known.push_back(concat(slot.name, "/", item.name));
            known.insert(known.end(), item.tags.begin(), item.tags.end());
        }
    }
    NameMatcher names;
    for (const std::string& name : known) names.add(name, 0);
    const auto check = [&](const Word& rule, const std::string& pattern) {
        if (names.match(pattern).empty())
            complaints.warn(rule, unknownName("item or tag", pattern, known, std::identity{}));
    };
    for (const Wardrobe::ItemRule& rule : wardrobe.items) {
        for (const Word& word : rule.required) check(word, word.text);
        for (const Word& word : rule.excluded) check(word, word.text);
    }
    for (const Wardrobe::Source& source : wardrobe.sources)
        for (const auto& [slot, items] : source.when)
            for (const Word& item : items)
                check(item, concat(slot.text, "/",
                                   item.text == "none" || item.text.find('{') != std::string::npos ? "*" : item.text));
}

void applyItemRule(Item& item, const Wardrobe::ItemRule& rule, const std::vector<Slot>& slots,
                   const NameIndex<Slot>& slotNames, std::span<const Layer> layers, const NameIndex<Layer>& paths,
                   Complaints& complaints) {
    for (const Word& name : rule.hides)
        if (const SlotId slot = lookUp(slots, slotNames, "slot", name.text, name, complaints))
            item.hides.push_back(slot);
    for (const auto& [name, path] : rule.masks) {
        const SlotId slot = lookUp(slots, slotNames, "slot", name.text, name, complaints);
        const LayerId layer = paths.find(path.text);
        if (!layer) complaints.refuse(path, unknownLayer(path, layers));
        if (slot && layer) item.masks.push_back({slot, layer});
    }
    addOnce(item.tags, rule.tags);
    addOnce(item.required, rule.required);
    addOnce(item.excluded, rule.excluded);
}

void applyItemRules(std::vector<Slot>& slots, std::span<const Layer> layers, const Wardrobe& wardrobe,
                    Complaints& complaints) {
    using NamedItem = std::pair<std::string, Item*>;
    std::vector<NamedItem> items;
    std::vector<std::size_t> slotOf;
    std::vector<NameIndex<Item>> namesInSlot;
    for (Slot& slot : slots) {
        for (Item& item : slot.items) items.emplace_back(concat(slot.name, "/", item.name), &item);
        slotOf.resize(items.size(), namesInSlot.size());
        namesInSlot.emplace_back(slot.items);
    }
    NameMatcher itemNames;
    for (std::size_t i = 0; i < items.size(); ++i) itemNames.add(items[i].first, i);
    const NameIndex<Slot> slotNames{slots};
    const NameIndex<Layer> paths{layers, &Layer::path};

    for (const Wardrobe::ItemRule& rule : wardrobe.items) {
        const std::vector<std::size_t> matched = itemNames.match(rule.item.text);
        for (const std::size_t i : matched) {
            applyItemRule(*items[i].second, rule, slots, slotNames, layers, paths, complaints);
            applyRulesWithinSlot(*items[i].second, slots[slotOf[i]], namesInSlot[slotOf[i]], rule, complaints);
        }
        if (matched.empty()) complaints.warn(rule.item, unknownName("item", rule.item.text, items, &NamedItem::first));
    }
}

/// The first palette on these layers that the artist put in order.
PaletteId orderedPaletteOn(const Draft& draft, const std::vector<bool>& layers) {
    PaletteId first;
    for (const Frame& frame : draft.frames)
        for (const Cel& cel : frame.cels)
            if (cel.palette && layers[cel.layer.index()] && !draft.madeUp[cel.palette.index()])
                first = std::min(first, cel.palette);
    return first;
}

std::vector<Color> colorsAtIndices(const Wardrobe::RampRule& rule, const Draft& draft,
                                   const std::vector<bool>& layers) {
    PaletteId palette = orderedPaletteOn(draft, layers);
    if (!palette) palette = orderedPaletteOn(draft, std::vector<bool>(layers.size(), true));
    if (!palette)
        throw rule.name.locate(Error(concat(quote(rule.name.text), R"( has "indices", but the art has no palette)"),
                                     R"(Give its "colors" instead, or export the art in indexed colour.)"));

    const std::vector<Color>& entries = draft.palettes[palette.index()].colors;
    std::vector<Color> colors;
    for (const std::uint8_t index : rule.indices) {
        if (index >= entries.size())
            throw rule.name.locate(Error(concat(quote(rule.name.text), " has the index ", index,
                                                ", but the palette has ", entries.size(), " colours"),
                                         "Indices count from 0, as in Aseprite's status bar."));
        colors.push_back(entries[index]);
    }
    return colors;
}

Swatch makeSwatch(const Wardrobe::SwatchRule& rule, const Ramp& ramp, Complaints& complaints) {
    Swatch swatch{rule.name.text, rule.colors};
    if (swatch.colors.empty() || swatch.colors.size() == ramp.colors.size()) return swatch;
    complaints.warn(rule.name, Error(concat("the swatch ", quote(swatch.name), " has ", swatch.colors.size(),
                                            " colours, but its ramp ", quote(ramp.name), " has ", ramp.colors.size())));
    swatch.colors.resize(std::min(swatch.colors.size(), ramp.colors.size()));
    return swatch;
}

void addSwatchAliases(Ramp& ramp, std::span<const Wardrobe::Pair> aliases, Complaints& complaints) {
    const NameIndex<Swatch> names{ramp.swatches};
    for (const auto& [alias, name] : aliases)
        if (const SwatchId swatch = lookUp(ramp.swatches, names, "swatch", name.text, name, complaints))
            addAlias(ramp.swatches, ramp.swatches[swatch.index()], alias, complaints);
}

void tieRamps(std::vector<Ramp>& ramps, std::span<const Wardrobe::RampRule> rules, Complaints& complaints) {
    const NameIndex<Ramp> names{ramps};
    for (std::size_t i = 0; i < rules.size(); ++i) {
        const std::optional<Word>& follows = rules[i].follows;
        const RampId leader = follows ? lookUp(ramps, names, "ramp", follows->text, *follows, complaints) : RampId{};
        if (!follows || !leader) continue;
        if (rules[leader.index()].follows)
            throw follows->locate(Error(quote(follows->text) + " follows a ramp itself", "Follow one that does not."));
        ramps[i].follows = ramps[leader.index()].name;
    }
}

std::optional<NamedLook::Wear> wearOf(const Wardrobe::Pair& rule, const Dressing& dressing, const DressingNames& names,
                                      Complaints& complaints) {
    const SlotId slot = lookUp(dressing.slots, names.slots, "slot", rule.key.text, rule.key, complaints);
    if (!slot) return std::nullopt;
    if (rule.value.text == "none") return NamedLook::Wear{slot};
    const ItemId item = lookUp(dressing.slots[slot.index()].items, names.items[slot.index()], "item", rule.value.text,
                               rule.value, complaints);
    return item ? std::optional{NamedLook::Wear{slot, item}} : std::nullopt;
}

std::optional<NamedLook::Dye> dyeOf(const Wardrobe::Pair& rule, const Dressing& dressing, const DressingNames& names,
                                    Complaints& complaints) {
    std::string_view name = rule.key.text;
    NamedLook::Dye dye;
    const std::size_t dot = name.rfind('.');
    if (dot != std::string_view::npos && !names.ramps.find(name)) {
        dye.slot = lookUp(dressing.slots, names.slots, "slot", name.substr(0, dot), rule.key, complaints);
        if (!dye.slot) return std::nullopt;
        name.remove_prefix(dot + 1);
    }
    dye.ramp = lookUp(dressing.ramps, names.ramps, "ramp", name, rule.key, complaints);
    if (!dye.ramp) return std::nullopt;
    dye.swatch = lookUp(dressing.ramps[dye.ramp.index()].swatches, names.swatches[dye.ramp.index()], "swatch",
                        rule.value.text, rule.value, complaints);
    return dye.swatch ? std::optional{dye} : std::nullopt;
}

}  // namespace

std::vector<bool> selectLayers(std::span<const Layer> layers, std::span<const Word> patterns, Complaints& complaints) {
    std::vector<bool> selected(layers.size());
    if (patterns.empty()) return selected;
    const NameMatcher paths = layerMatcher(layers);
    for (const Word& pattern : patterns) {
        const std::vector<std::size_t> matched = paths.match(pattern.text);
        if (matched.empty()) complaints.warn(pattern, unknownLayer(pattern, layers));
        for (const std::size_t i : matched) selected[i] = true;
    }
    markDescendants(layers, selected);
    return selected;
}

void assignRoles(std::span<Layer> layers, const Wardrobe& wardrobe, Complaints& complaints) {
    const std::vector<bool> markers = selectLayers(layers, wardrobe.markers, complaints);
    std::vector<bool> masks(layers.size());
    const NameIndex<Layer> paths{layers, &Layer::path};
    for (const Wardrobe::ItemRule& rule : wardrobe.items)
        for (const Wardrobe::Pair& mask : rule.masks)
            if (const LayerId layer = paths.find(mask.value.text)) masks[layer.index()] = true;
    markDescendants(layers, masks);
    for (std::size_t i = 0; i < layers.size(); ++i) {
        if (masks[i]) layers[i].role = Layer::Role::Mask;
        if (markers[i] && layers[i].role == Layer::Role::Art) layers[i].role = Layer::Role::Marker;
    }
}

std::vector<Slot> makeSlots(std::span<const Layer> layers, const std::vector<bool>& parts, const Wardrobe& wardrobe,
                            Complaints& complaints) {
    const std::vector<const Wardrobe::List*> claims = claimLayers(layers, wardrobe, complaints);
    std::vector<bool> claimed;
    claimed.reserve(claims.size());
    for (const Wardrobe::List* claim : claims) claimed.push_back(claim != nullptr);
    markDescendants(layers, claimed);

    std::vector<Slot> slots = findSlots(layers, parts);
    for (Slot& slot : slots) {
        for (Item& item : slot.items) std::erase_if(item.layers, [&](LayerId layer) { return claimed[layer.index()]; });
        std::erase_if(slot.items, [](const Item& item) { return item.layers.empty(); });
    }
    std::erase_if(slots, [](const Slot& slot) { return slot.items.empty(); });
    SlotList all{std::move(slots)};
    for (std::size_t i = 0; i < layers.size(); ++i)
        if (claims[i] != nullptr) all.add(claims[i]->key.text, std::string{withoutPlane(layers[i].name)}, LayerId{i});
    slots = std::move(all).take();

    applyItemRules(slots, layers, wardrobe, complaints);
    checkItemPatterns(slots, wardrobe, complaints);
    return slots;
}

std::vector<RampReach> addRamps(Dressing& dressing, const Draft& draft, const Wardrobe& wardrobe,
                                Complaints& complaints) {
    std::vector<RampReach> reaches;
    for (const Wardrobe::RampRule& rule : wardrobe.ramps) {
        if (rule.indices.empty() && rule.colors.empty())
            throw rule.name.locate(
                Error(concat("the ramp ", quote(rule.name.text), R"( needs either "indices" or "colors")")));
        RampReach reach{rule.indices,
                        rule.layers.empty() ? std::vector<bool>(draft.layers.size(), true)
                                            : selectLayers(draft.layers, rule.layers, complaints),
                        rule.opaque, rule.tolerance};
        Ramp ramp{rule.name.text, rule.indices.empty() ? rule.colors : colorsAtIndices(rule, draft, reach.layers)};
        for (const Wardrobe::SwatchRule& swatch : rule.swatches)
            ramp.swatches.push_back(makeSwatch(swatch, ramp, complaints));
        addSwatchAliases(ramp, rule.aliases, complaints);
        addOnce(ramp.aliases, rule.formerNames);
        dressing.ramps.push_back(std::move(ramp));
        reaches.push_back(std::move(reach));
    }
    tieRamps(dressing.ramps, wardrobe.ramps, complaints);
    return reaches;
}

void addLooks(Dressing& dressing, const Wardrobe& wardrobe, Complaints& complaints) {
    const DressingNames names{dressing};
    for (const Wardrobe::LookRule& rule : wardrobe.looks) {
        NamedLook look{rule.name.text};
        addOnce(look.aliases, rule.formerNames);
        if (rule.body)
            look.body = lookUp(dressing.bodies, names.bodies, "body", rule.body->text, *rule.body, complaints);
        for (const Wardrobe::Pair& pair : rule.wear)
            if (const auto wear = wearOf(pair, dressing, names, complaints)) look.wear.push_back(*wear);
        for (const Wardrobe::Pair& pair : rule.dyes)
            if (const auto dye = dyeOf(pair, dressing, names, complaints)) look.dyes.push_back(*dye);
        dressing.looks.push_back(std::move(look));
    }
}

void addCredits(Dressing& dressing, std::span<const Layer> layers, const Wardrobe& wardrobe, Complaints& complaints) {
    if (wardrobe.credits.empty()) return;
    NameMatcher names = layerMatcher(layers);
    for (const Slot& slot : dressing.slots)
        for (const Item& item : slot.items)
            for (const LayerId layer : item.layers) names.add(concat(slot.name, "/", item.name), layer.index());

    for (const auto& [patterns, given] : wardrobe.credits) {
        std::vector<bool> covered(layers.size(), patterns.empty());
        for (const Word& pattern : patterns) {
            const std::vector<std::size_t> matched = names.match(pattern.text);
            if (matched.empty()) complaints.warn(pattern, unknownLayer(pattern, layers));
            for (const std::size_t i : matched) covered[i] = true;
        }
        markDescendants(layers, covered);
        Credit credit = given;
        for (std::size_t i = 0; i < layers.size(); ++i)
            if (covered[i] && !layers[i].group && layers[i].role == Layer::Role::Art)
                credit.layers.push_back(layers[i].path);
        if (!credit.layers.empty()) dressing.credits.push_back(std::move(credit));
    }
}

}  // namespace celdye::detail
