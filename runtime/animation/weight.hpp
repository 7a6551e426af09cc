// A track's weight at each moment. It follows from the track's age and position alone, so no size of step changes it.
#pragma once

#include <celdye/detail/track.hpp>

#include "runtime/asset/asset_data.hpp"

#include <cstdint>

namespace celdye::detail {

/// The weight that the game has set, or is fading to.
[[nodiscard]] std::int32_t givenWeight(const Track& track) noexcept;

/// What fading in and out leave of the track, from 0 to 1.
[[nodiscard]] std::int32_t envelope(const AssetData& asset, const Track& track) noexcept;

/// Whether a track is at full weight on every layer, and will stay so.
[[nodiscard]] bool isPlain(const Track& track) noexcept;

/// Starts the given weight moving to `weight`.
void fadeWeight(Track& track, std::int32_t weight, std::int64_t time) noexcept;

}  // namespace celdye::detail
