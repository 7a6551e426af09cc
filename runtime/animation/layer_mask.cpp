#include "runtime/animation/layer_mask.hpp"

#include "runtime/asset/asset_data.hpp"

#include <algorithm>

namespace celdye::detail {
namespace {

/// Calls `visit` with each layer that the list names.
template <typename Visit>
void forEachNamed(const Asset& asset, const LayerList& layers, Visit visit) {
    for (const Ref<Layer> layer : layers) {
        const auto slot = std::ranges::find(asset.slots(), layer.name(), &Slot::name);
        if (layer.id() || asset.findLayer(layer.name()) || slot == asset.slots().end()) {
            visit(asset.layerId(layer));
            continue;
        }
        for (const Item& item : slot->items) std::ranges::for_each(item.layers, visit);
    }
}

LayerMask makeLayerMask(const Asset& asset, const LayerList& layers) {
    const AssetData& data = asset.data();
    LayerMask mask{{}, LayerSet{data.art.layers.size()}};
    forEachNamed(asset, layers, [&](LayerId layer) { mask.named.push_back(layer); });
    for (const LayerId layer : mask.named) mask.layers.insert(layer);
    for (std::size_t i = 0; i < data.art.layers.size(); ++i) {
        const LayerId layer{i};
        const LayerId parent = data.layer(layer).parent;
        if (std::ranges::count(mask.named, data.facts(layer).mainPlane) > 0 || (parent && mask.layers.contains(parent)))
            mask.layers.insert(layer);
    }
    return mask;
}

}  // namespace

const LayerMask* layerMaskFor(const Asset& asset, const LayerList& layers) {
    if (layers.empty()) return nullptr;
    Hasher key;
    forEachNamed(asset, layers, [&key](LayerId layer) { key.add(layer.index()); });
    return &asset.data().layerMasks.get(key.value(), [&] { return makeLayerMask(asset, layers); });
}

}  // namespace celdye::detail
