#include "runtime/look/rivals.hpp"

#include <algorithm>

namespace celdye::detail {
namespace {

bool isOpenWithin(const AssetData& asset, const std::vector<bool>& eyes, LayerId layer, const Item& item) {
    for (; std::ranges::count(item.layers, layer) == 0; layer = asset.layer(layer).parent)
        if (!eyes[layer.index()]) return false;
    return true;
}

/// Adds the layers of the items that a slot's own falls back to.
void addFallbacks(std::vector<LayerId>& drawn, Rivals& rivals, const AssetData& asset, const std::vector<bool>& eyes,
                  std::span<const Item* const> chain) {
    std::vector<LayerId> earlier;
    for (const Item* item : chain) {
        std::vector<LayerId> own = artLayersOf(asset, *item);
        std::erase_if(own, [&](LayerId layer) { return !isOpenWithin(asset, eyes, layer, *item); });
        for (const LayerId layer : own) {
            if (item != chain.front()) drawn.push_back(layer);
            for (const LayerId rival : earlier) rivals.emplace(layer, rival);
        }
        earlier.insert(earlier.end(), own.begin(), own.end());
    }
}

bool outranks(const AssetData& asset, LayerId variant, LayerId other) {
    const auto rank = [&](LayerId layer) {
        const std::optional<Condition>& condition = asset.layer(layer).condition;
        return condition ? std::tuple{condition->when.size() + 1, !condition->bodies.empty(), layer}
                         : std::tuple<std::size_t, bool, LayerId>{};
    };
    return rank(variant) > rank(other);
}

void rankVariants(std::span<const LayerId> drawn, Rivals& rivals, const AssetData& asset) {
    for (const LayerId layer : drawn) {
        if (!asset.layer(layer).condition) continue;
        // An add-on can bring variants of a layer that is drawn on itself.
        const LayerId parent = asset.layer(layer).parent;
        rivals.emplace(parent, layer);
        for (auto other = std::ranges::upper_bound(drawn, parent);
             other != drawn.end() && asset.isWithin(*other, parent); ++other)
            if (outranks(asset, *other, layer)) rivals.emplace(layer, *other);
    }
}

}  // namespace

Rivals findRivals(std::vector<LayerId>& drawn, const Outfit& outfit, const AssetData& asset,
                  const std::vector<bool>& eyes) {
    Rivals rivals;
    for (const auto& [worn, rule] : asset.rules.items) {
        if (!rule.fallback || !outfit.choices.only.empty() || wornItem(asset, outfit.choices, worn.slot) != worn.item)
            continue;
        const std::vector<const Item*> chain = withFallbacks(asset, worn);
        if (std::ranges::any_of(chain.front()->layers, [&](LayerId layer) { return outfit.shown.contains(layer); }))
            addFallbacks(drawn, rivals, asset, eyes, chain);
    }
    std::ranges::sort(drawn);
    drawn.erase(std::unique(drawn.begin(), drawn.end()), drawn.end());
    rankVariants(drawn, rivals, asset);
    return rivals;
}

std::vector<LayerId> drawnIn(const ClipFacts& clip, std::vector<LayerId> drawn, const Rivals& rivals) {
    std::erase_if(drawn, [&](LayerId layer) {
        const auto [first, last] = rivals.equal_range(layer);
        return std::any_of(first, last, [&](const auto& rival) { return clip.layers.contains(rival.second); });
    });
    return drawn;
}

bool givesWay(const AssetData& asset, const Outfit& outfit, LayerId layer, int frame) {
    if (!asset.layer(layer).condition) return false;
    if (outfit.unfit.contains(layer)) return true;
    const LayerSet& inClip = asset.facts(asset.rules.homeClips[frame]).layers;
    const LayerId parent = asset.layer(layer).parent;
    for (std::size_t i = parent.index() + 1; i < asset.facts(parent).end; ++i)
        if (const LayerId other{i};
            !outfit.unfit.contains(other) && inClip.contains(other) && outranks(asset, other, layer))
            return true;
    return false;
}

}  // namespace celdye::detail
