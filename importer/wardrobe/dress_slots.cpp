#include "importer/bake/slots.hpp"
#include "importer/wardrobe/dress.hpp"
#include "importer/wardrobe/layer_edits.hpp"
#include "importer/wardrobe/pattern.hpp"

namespace celdye::detail {
namespace {

Error unknownLayer(const Word& path, std::span<const Layer> layers) {
    return unknownName("layer", path.text, layers, &Layer::path);
}

LayerId layerAt(std::span<const Layer> layers, std::string_view path) {
    const auto layer = std::ranges::find(layers, path, &Layer::path);
    return layer == layers.end() ? LayerId{} : LayerId{static_cast<std::size_t>(layer - layers.begin())};
}

template <typename Thing>
Thing& findOrAdd(std::vector<Thing>& things, std::string_view name) {
    const auto found = std::ranges::find(things, name, &Thing::name);
    return found != things.end() ? *found : things.emplace_back(Thing{.name = std::string{name}});
}

/// For each layer, the `slots` rule that makes an item of it.
std::vector<const Wardrobe::List*> claimLayers(std::span<const Layer> layers, const Wardrobe& wardrobe,
                                               Complaints& complaints) {
    std::vector<const Wardrobe::List*> claims(layers.size());
    for (const Wardrobe::List& slot : wardrobe.slots) {
        for (const Word& path : slot.values) {
            const std::vector<bool> matched = matchLayers(layers, path.text);
            if (std::ranges::count(matched, true) == 0) complaints.refuse(path, unknownLayer(path, layers));
            for (std::size_t i = 0; i < layers.size(); ++i) {
                if (!matched[i] || (layers[i].parent && matched[layers[i].parent.index()])) continue;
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

void applyItemRule(Item& item, const Wardrobe::ItemRule& rule, const std::vector<Slot>& slots,
                   std::span<const Layer> layers, Complaints& complaints) {
    for (const Word& name : rule.hides)
        if (const SlotId slot = lookUp(slots, "slot", name.text, name, complaints)) item.hides.push_back(slot);
    for (const auto& [name, path] : rule.masks) {
        const SlotId slot = lookUp(slots, "slot", name.text, name, complaints);
        const LayerId layer = layerAt(layers, path.text);
        if (!layer) complaints.refuse(path, unknownLayer(path, layers));
        if (slot && layer) item.masks.push_back({slot, layer});
    }
    for (const Word& tag : rule.tags)
        if (std::ranges::count(item.tags, tag.text) == 0) item.tags.push_back(tag.text);
}

void applyItemRules(std::vector<Slot>& slots, std::span<const Layer> layers, const Wardrobe& wardrobe,
                    Complaints& complaints) {
    using NamedItem = std::pair<std::string, Item*>;
    std::vector<NamedItem> items;
    for (Slot& slot : slots)
        for (Item& item : slot.items) items.emplace_back(concat(slot.name, "/", item.name), &item);

    for (const Wardrobe::ItemRule& rule : wardrobe.items) {
        const Pattern pattern = Pattern::ofName(rule.item.text);
        bool matched = false;
        for (const auto& [name, item] : items) {
            if (!pattern.matches(name)) continue;
            applyItemRule(*item, rule, slots, layers, complaints);
            matched = true;
        }
        if (!matched) complaints.warn(rule.item, unknownName("item", rule.item.text, items, &NamedItem::first));
    }
}

}  // namespace

std::vector<bool> selectLayers(std::span<const Layer> layers, std::span<const Word> patterns, Complaints& complaints) {
    std::vector<bool> selected(layers.size());
    for (const Word& pattern : patterns) {
        const std::vector<bool> matched = matchLayers(layers, pattern.text);
        if (std::ranges::count(matched, true) == 0) complaints.warn(pattern, unknownLayer(pattern, layers));
        for (std::size_t i = 0; i < layers.size(); ++i) selected[i] = selected[i] || matched[i];
    }
    markDescendants(layers, selected);
    return selected;
}

void assignRoles(std::span<Layer> layers, const Wardrobe& wardrobe, Complaints& complaints) {
    const std::vector<bool> markers = selectLayers(layers, wardrobe.markers, complaints);
    std::vector<bool> masks(layers.size());
    for (const Wardrobe::ItemRule& rule : wardrobe.items)
        for (const Wardrobe::Pair& mask : rule.masks)
            if (const LayerId layer = layerAt(layers, mask.value.text)) masks[layer.index()] = true;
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
    for (std::size_t i = 0; i < layers.size(); ++i)
        if (claims[i] != nullptr)
            findOrAdd(findOrAdd(slots, claims[i]->key.text).items, withoutPlane(layers[i].name)).layers.emplace_back(i);

    applyItemRules(slots, layers, wardrobe, complaints);
    return slots;
}

}  // namespace celdye::detail
