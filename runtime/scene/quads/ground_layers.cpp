#include "runtime/scene/quads/ground_layers.hpp"

#include "runtime/asset/asset_data.hpp"
#include "runtime/support/text.hpp"

#include <algorithm>

namespace celdye::detail {

void GroundLayers::setPaths(std::vector<std::string> paths) {
    if (paths == paths_) return;
    paths_ = std::move(paths);
    sightings_.assign(paths_.size(), {});
}

InlineVector<LayerId, 4> GroundLayers::findIn(const Asset& asset) const {
    const std::scoped_lock lock{mutex_};
    InlineVector<LayerId, 4> layers;
    for (std::size_t i = 0; i < paths_.size(); ++i) {
        Sighting& sighting = sightings_[i];
        if (const LayerId layer = asset.findLayer(paths_[i])) {
            layers.push_back(layer);
            if (!sighting.found) sighting = {true, {}, {}};
        } else if (!sighting.found && sighting.assetsWithout.insert(asset.data().serial).second) {
            const auto isNear = [&](const Layer& other) { return isOneSlipFrom(paths_[i], other.path); };
            if (std::ranges::any_of(asset.layers(), isNear))
                sighting.nearMiss = unknownName("ground layer", paths_[i], asset.layers(), &Layer::path);
        }
    }
    return layers;
}

void GroundLayers::checkSpelling() const {
    for (const Sighting& sighting : sightings_)
        if (sighting.nearMiss) throw Error{*sighting.nearMiss};
}

}  // namespace celdye::detail
