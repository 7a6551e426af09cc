#include "importer/build/bake/slots.hpp"

#include "runtime/support/text.hpp"

#include <map>
#include <utility>

namespace celdye::detail {

std::vector<bool> drawableLayers(std::span<const Layer> layers) {
    std::vector<bool> drawable(layers.size());
    for (std::size_t i = layers.size(); i-- > 0;) {
        if (!layers[i].group) drawable[i] = layers[i].role == Layer::Role::Art;
        if (drawable[i] && layers[i].parent) drawable[layers[i].parent.index()] = true;
    }
    return drawable;
}

std::string_view withoutPlane(std::string_view name) noexcept {
    const std::size_t colon = name.find(':');
    return colon == std::string_view::npos || colon == 0 ? name : trim(name.substr(0, colon));
}

std::vector<Slot> findSlots(std::span<const Layer> layers, const std::vector<bool>& excluded) {
    std::vector<Slot> slots;
    std::map<std::string_view, std::size_t> slotPlaces;
    std::map<std::pair<std::string_view, std::string_view>, std::size_t> itemPlaces;
    const auto add = [&](std::string_view slotName, std::size_t layer) {
        const auto [slot, newSlot] = slotPlaces.try_emplace(slotName, slots.size());
        if (newSlot) slots.push_back({.name = std::string{slotName}});
        std::vector<Item>& items = slots[slot->second].items;
        const auto [item, newItem] = itemPlaces.try_emplace({slotName, layers[layer].name}, items.size());
        if (newItem) items.push_back({.name = layers[layer].name});
        items[item->second].layers.emplace_back(layer);
    };

    const std::vector<bool> drawable = drawableLayers(layers);
    // Second planes come last, so that the first gives slots and items their order.
    for (const bool secondPlanes : {false, true}) {
        for (std::size_t i = 0; i < layers.size(); ++i) {
            if (!drawable[i] || !layers[i].parent || layers[i].condition || excluded[layers[i].parent.index()])
                continue;
            const Layer& group = layers[layers[i].parent.index()];
            const std::string_view slotName = withoutPlane(group.name);
            if (!group.parent && secondPlanes == (slotName != group.name)) add(slotName, i);
        }
    }
    return slots;
}

std::vector<SlotId> slotsOfLayers(std::span<const Layer> layers, std::span<const Slot> slots) {
    std::vector<SlotId> slotOf(layers.size());
    for (std::size_t slot = 0; slot < slots.size(); ++slot)
        for (const Item& item : slots[slot].items)
            for (const LayerId layer : item.layers) slotOf[layer.index()] = SlotId{slot};
    for (std::size_t i = 0; i < layers.size(); ++i)
        if (!slotOf[i] && layers[i].parent) slotOf[i] = slotOf[layers[i].parent.index()];
    return slotOf;
}

}  // namespace celdye::detail
