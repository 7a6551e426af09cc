#include "importer/export/split_wardrobe.hpp"

#include "importer/bake/slots.hpp"
#include "runtime/support/text.hpp"

#include <algorithm>

namespace celdye::detail {
namespace {

bool showsItem(const Look& look, const Item& item) {
    return std::ranges::any_of(item.layers, [&](LayerId layer) { return look.shows(layer); });
}

/// `wear` names one item, but a group can have several visible layers.
bool showsSeveral(const Look& look, const Slot& slot) {
    return std::ranges::count_if(slot.items, [&](const Item& item) { return showsItem(look, item); }) > 1;
}

Json::Object wearJson(const Look& look) {
    Json::Object wear;
    for (const Slot& slot : look.asset()->slots()) {
        const ItemId item = look.worn(slot.name);
        if (!showsSeveral(look, slot)) wear.push_back({slot.name, item ? slot.items[item.index()].name : "none"});
    }
    return wear;
}

/// Exports record no visibility, so layers that are hidden and cannot be put on are ignored.
Json::Array hiddenLayers(const Look& look) {
    const std::span<const Layer> layers = look.asset()->layers();
    std::vector<bool> wanted(layers.size());
    for (const Slot& slot : look.asset()->slots())
        if (!showsSeveral(look, slot))
            for (const Item& item : slot.items)
                for (const LayerId layer : item.layers) wanted[layer.index()] = true;

    Json::Array hidden;
    for (std::size_t i = 0; i < layers.size(); ++i) {
        const Layer& layer = layers[i];
        if (layer.parent && wanted[layer.parent.index()] && layer.visible) wanted[i] = true;
        if (!layer.group && layer.role == Layer::Role::Art && !wanted[i] && !look.shows(LayerId{i}))
            hidden.emplace_back(layer.path);
    }
    return hidden;
}

/// The items that are not children of a top-level group of their slot's name.
Json::Object slotsJson(const Asset& asset) {
    Json::Object slots;
    for (const Slot& slot : asset.slots()) {
        Json::Array ungrouped;
        for (const Item& item : slot.items) {
            for (const LayerId id : item.layers) {
                const Layer& layer = asset.layer(id);
                if (!layer.parent || withoutPlane(asset.layer(layer.parent).path) != slot.name)
                    ungrouped.emplace_back(layer.path);
            }
        }
        if (!ungrouped.empty()) slots.push_back({slot.name, std::move(ungrouped)});
    }
    return slots;
}

template <typename Container>
void addUnlessEmpty(Json::Object& owner, std::string key, Container value) {
    if (!value.empty()) owner.push_back({std::move(key), std::move(value)});
}

Json::Object itemJson(const Asset& asset, const Item& item) {
    Json::Array hides;
    for (const SlotId slot : item.hides) hides.emplace_back(asset.slot(slot).name);
    Json::Object masks;
    for (const Item::Mask& mask : item.masks)
        masks.push_back({asset.slot(mask.slot).name, asset.layer(mask.layer).path});

    Json::Object rules;
    addUnlessEmpty(rules, "hides", std::move(hides));
    addUnlessEmpty(rules, "masks", std::move(masks));
    addUnlessEmpty(rules, "tags", Json::Array{item.tags.begin(), item.tags.end()});
    return rules;
}

}  // namespace

std::string splitWardrobe(const Look& look, Json::Array sources) {
    const Asset& asset = *look.asset();
    Json::Object ignore;
    addUnlessEmpty(ignore, "layers", hiddenLayers(look));
    Json::Array markers;
    for (const Layer& layer : asset.layers())
        if (!layer.group && layer.role == Layer::Role::Marker) markers.emplace_back(layer.path);
    Json::Object items;
    for (const Slot& slot : asset.slots())
        for (const Item& item : slot.items)
            addUnlessEmpty(items, concat(slot.name, "/", item.name), itemJson(asset, item));

    Json::Object wardrobe{{"looks", Json::Object{{"default", Json::Object{{"wear", wearJson(look)}}}}}};
    addUnlessEmpty(wardrobe, "slots", slotsJson(asset));
    addUnlessEmpty(wardrobe, "items", std::move(items));
    addUnlessEmpty(wardrobe, "markers", std::move(markers));
    addUnlessEmpty(wardrobe, "ignore", std::move(ignore));
    wardrobe.push_back({"sources", std::move(sources)});
    return writeJson(wardrobe);
}

}  // namespace celdye::detail
