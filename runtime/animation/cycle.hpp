#pragma once

#include <celdye/detail/track.hpp>

#include "runtime/asset/asset_data.hpp"

#include <cstdint>

namespace celdye::detail {

/// The positions through which a track shows one frame.
struct Showing {
    std::int64_t begin = 0;
    std::int64_t end = 0;
    int frame = 0;
};

/// Lays a track's range of its clip out along the track's positions, once for each cycle that its wrap asks for.
class Cycle {
public:
    Cycle(const AssetData& asset, const Track& track) noexcept;

    [[nodiscard]] std::int64_t period() const noexcept { return period_; }
    [[nodiscard]] bool endless() const noexcept { return count_ == 0; }
    /// Where a counted track ends. An endless one's position is kept within one period.
    [[nodiscard]] std::int64_t lastPosition() const noexcept { return endless() ? period_ : period_ * count_; }

    /// What shows at a position. Past its ends, an endless track wraps and a counted one holds.
    [[nodiscard]] Showing at(std::int64_t position) const noexcept;
    [[nodiscard]] std::int64_t clipTime(std::int64_t position) const noexcept;
    /// The position of a time in the clip, wrapped or held within the track.
    [[nodiscard]] std::int64_t positionOf(std::int64_t clipTime) const noexcept;
    /// From 0 to just short of the period.
    [[nodiscard]] std::int64_t phase(std::int64_t position) const noexcept;

private:
    [[nodiscard]] std::size_t stepAt(std::int64_t clipTime) const noexcept;

    const ClipFacts* clip_;
    std::int64_t start_;
    std::int64_t stop_;
    std::int64_t period_;
    std::int64_t turn_ = 0;  ///< The clip time from which a ping-pong runs back.
    int count_ = 0;
};

[[nodiscard]] inline bool runsForward(const Track& track) noexcept { return track.speed >= 0; }

[[nodiscard]] inline bool hasEnded(const Track& track) noexcept { return track.stage > Track::Stage::Running; }

/// The furthest whole position that a track has come to.
[[nodiscard]] inline std::int64_t reached(const Track& track) noexcept {
    return track.position + (!runsForward(track) && track.fraction > 0 ? 1 : 0);
}

/// How far through its cycle a track's cue is, counted the way that the track runs.
[[nodiscard]] std::int64_t cueProgress(const Track& track, const Cycle& cycle) noexcept;

/// Sets the frame that a track shows as it leaves `position`, and the next edge that it will meet.
Showing enter(Track& track, const Cycle& cycle, std::int64_t position) noexcept;

/// Brings a track's position within its cycles, or to their end if it has ended, and sets its frame and edge from it.
void settle(Track& track, const Cycle& cycle) noexcept;

/// The game time that a track takes to reach `position`; 0 if it is there or past it. Its speed must not be 0.
[[nodiscard]] std::int64_t timeToReach(const Track& track, std::int64_t position) noexcept;

/// Moves a track's position by a step of game time, without meeting any edge.
inline void travel(std::int64_t& position, std::uint16_t& fraction, std::int64_t speed, std::int64_t step) noexcept {
    // In two parts, since a long step times the speed would overflow.
    const std::int64_t fine = (step & 0xffff) * speed + fraction;
    position += (step >> 16) * speed + (fine >> 16);
    fraction = static_cast<std::uint16_t>(fine & 0xffff);
}

}  // namespace celdye::detail
