// Which of a family's clips a character shows, and how a track passes from one clip to another without losing its
// place.
#pragma once

#include <celdye/detail/track.hpp>

#include "runtime/asset/asset_data.hpp"

namespace celdye::detail {

inline constexpr int headingCount = 32;

/// `facing` turned the way that `vector` points. One that points nowhere changes nothing.
[[nodiscard]] Facing turned(Facing facing, Vec2 vector) noexcept;
[[nodiscard]] Vec2 vectorOf(Direction direction) noexcept;

/// `among` must not be empty.
[[nodiscard]] Direction nearestDirection(Facing facing, Directions among) noexcept;
[[nodiscard]] ClipId clipFacing(const ClipFamily& family, Facing facing) noexcept;

/// Puts `track` as far through its clip as `from` is through its own, so that what has happened does not happen again.
void takePhase(Track& track, const Track& from, const AssetData& asset);

}  // namespace celdye::detail
