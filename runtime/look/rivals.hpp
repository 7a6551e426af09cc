// Which of a layer's variants, or of an item and its fall-backs, shows in each clip.
#pragma once

#include "runtime/look/outfit.hpp"

#include <map>
#include <vector>

namespace celdye::detail {

/// For some layers that are drawn, those that are drawn in their place in any clip that they have.
using Rivals = std::multimap<LayerId, LayerId>;

/// Adds the layers of fall-backs to `drawn`, which stays sorted. The outfit needs only its choices and `shown`.
[[nodiscard]] Rivals findRivals(std::vector<LayerId>& drawn, const Outfit& outfit, const AssetData& asset,
                                const std::vector<bool>& eyes);

[[nodiscard]] std::vector<LayerId> drawnIn(const ClipFacts& clip, std::vector<LayerId> drawn, const Rivals& rivals);

/// Whether a layer is a variant that does not count on this frame. It is for markers, masks and events, which are in
/// no table of cels.
[[nodiscard]] bool givesWay(const AssetData& asset, const Outfit& outfit, LayerId layer, int frame);

}  // namespace celdye::detail
