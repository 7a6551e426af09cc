// Between the options that a game gives and the track that plays them.
#pragma once

#include <celdye/asset.hpp>
#include <celdye/detail/track.hpp>

#include <cstdint>

namespace celdye::detail {

inline constexpr std::string_view poseChannel = "pose";
inline constexpr std::string_view restChannel = "rest";

/// A track that is about to begin. Throws `Error` for options that make no sense.
[[nodiscard]] Track makeTrack(const Asset& asset, ClipId clip, const PlayOptions& options);

/// Changes a track's options, and keeps its place in the clip. If it throws, the track is as it was.
void changeOptions(Track& track, const Asset& asset, const PlayOptions& options);

[[nodiscard]] PlayOptions optionsOf(const Track& track);

/// Puts a track at a position, from where it runs on even if it had ended. It reports nothing on arriving.
void jump(Track& track, const AssetData& asset, std::int64_t position) noexcept;

/// Call once a track's speed has changed its sign. One that has not begun yet starts from its other end.
void turnAround(Track& track, const AssetData& asset) noexcept;

/// These throw `Error` for a value outside its range.
[[nodiscard]] std::int32_t checkedSpeed(float speed);
[[nodiscard]] std::int32_t checkedWeight(float weight);
[[nodiscard]] std::int64_t checkedTime(Time time, std::string_view what);

}  // namespace celdye::detail
