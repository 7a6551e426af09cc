#pragma once

#include <celdye/asset.hpp>
#include <celdye/play_options.hpp>

#include "runtime/asset/layer_set.hpp"

#include <vector>

namespace celdye::detail {

/// The layers that a clip may drive.
struct LayerMask {
    std::vector<LayerId> named;
    LayerSet layers;  ///< Those named, with their children, their planes and the markers that lie on them.
};

/// The mask of these layers, which lives as long as the asset; null for an empty list, which stands for all layers.
/// A name that is no layer's may be a slot's. Up to 256 layers, it allocates only the first time that an asset
/// sees a list.
[[nodiscard]] const LayerMask* layerMaskFor(const Asset& asset, const LayerList& layers);

}  // namespace celdye::detail
