#pragma once

#include "importer/wardrobe/sources.hpp"

#include <span>
#include <vector>

namespace celdye::detail {

struct MergedLayers {
    std::vector<Layer> layers{};
    std::vector<bool> parts{};                     ///< For each layer, whether it is a moving part.
    std::vector<bool> startsUnworn{};              ///< For each layer, should it turn out to be an item.
    std::vector<std::vector<LayerId>> ofSource{};  ///< Where each layer of each source went.
};

/// Layers of one path become one. If two files draw on it in the same clip, the later gets a number and a warning.
[[nodiscard]] MergedLayers mergeLayers(std::span<const Source> sources, ReadContext& context);

}  // namespace celdye::detail
