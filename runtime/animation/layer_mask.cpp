#include "runtime/animation/layer_mask.hpp"

#include "runtime/animation/marker_host.hpp"
#include "runtime/asset/asset_data.hpp"
#include "runtime/support/hash.hpp"

#include <algorithm>

namespace celdye::detail {
namespace {

/// Calls `visit` with each layer that the list names.
template <typename Visit>
void forEachNamed(const Asset& asset, const LayerList& layers, Visit visit) {
    for (const Ref<Layer> layer : layers) {
        const SlotId slot = layer.id() || asset.findLayer(layer.name()) ? SlotId{} : asset.findSlot(layer.name());
        if (!slot) {
            visit(asset.layerId(layer));
            continue;
        }
        for (const Item& item : asset.slot(slot).items) std::ranges::for_each(item.layers, visit);
    }
}

LayerMask makeLayerMask(const AssetData& data, std::span<const LayerId> named) {
    LayerMask mask{{named.begin(), named.end()}, LayerSet{data.art.layers.size()}};
    for (const LayerId layer : mask.named) mask.layers.insert(layer);
    for (std::size_t i = 0; i < data.art.layers.size(); ++i) {
        const LayerId layer{i};
        const LayerId parent = data.layer(layer).parent;
        if (std::ranges::count(mask.named, data.facts(layer).mainPlane) > 0 || (parent && mask.layers.contains(parent)))
            mask.layers.insert(layer);
    }
    for (std::size_t i = 0; i < data.art.layers.size(); ++i) {
        if (data.art.layers[i].role != Layer::Role::Marker) continue;
        if (const LayerId host = hostOfMarker(data, LayerId{i}); host && mask.layers.contains(host))
            mask.layers.insert(LayerId{i});
    }
    return mask;
}

}  // namespace

const LayerMask* layerMaskFor(const Asset& asset, const LayerList& layers) {
    if (layers.empty()) return nullptr;
    InlineVector<LayerId, 256> named;
    forEachNamed(asset, layers, [&named](LayerId layer) { named.push_back(layer); });
    return &asset.data().layerMasks.get(
        Hasher{}.addAll<LayerId>(named).value(),
        [&](const LayerMask& known) { return std::ranges::equal(known.named, named); },
        [&] { return makeLayerMask(asset.data(), named); });
}

}  // namespace celdye::detail
