#pragma once

#include "runtime/asset/asset_data.hpp"

namespace celdye::detail {

/// The art layer that a marker lies on, or nearest to, over the whole timeline: the arm, for a grip. Of equals it is
/// the lowest, which is the body under its clothes. Nothing if the marker is never drawn beside any art.
[[nodiscard]] LayerId hostOfMarker(const AssetData& asset, LayerId marker);

}  // namespace celdye::detail
