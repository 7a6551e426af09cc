#include "runtime/animation/weight.hpp"

#include "runtime/animation/cycle.hpp"
#include "runtime/animation/fixed_point.hpp"

#include <algorithm>
#include <optional>

namespace celdye::detail {
namespace {

/// Until the end of the hold after. Nothing if the track will not end.
std::optional<std::int64_t> timeLeft(const AssetData& asset, const Track& track) {
    if (track.stage == Track::Stage::Finished) return 0;
    if (track.stage == Track::Stage::HoldingAfter) return track.endedAt + track.holdAfter - track.age;
    const Cycle cycle{asset, track};
    if (cycle.endless() || track.speed == 0) return std::nullopt;
    const std::int64_t waiting = track.stage == Track::Stage::HoldingBefore ? track.holdBefore - track.age : 0;
    return waiting + timeToReach(track, runsForward(track) ? cycle.lastPosition() : 0) + track.holdAfter;
}

}  // namespace

std::int32_t givenWeight(const Track& track) noexcept {
    const std::int32_t done = fractionOf(track.age - track.fadeStart, track.fadeLength);
    return multiplyWeights(1, std::int64_t{track.weightFrom} * (fixedOne - done) + std::int64_t{track.weight} * done);
}

std::int32_t envelope(const AssetData& asset, const Track& track) noexcept {
    // A fade starts just above nothing, so that a clip which is alone shows from its first moment.
    const std::int32_t in = std::max(fractionOf(track.age, track.fadeIn), 1);
    if (track.fadeOut == 0) return in;
    const std::optional<std::int64_t> left = timeLeft(asset, track);
    if (!left) return in;
    return *left <= 0 ? 0 : multiplyWeights(in, std::max(fractionOf(*left, track.fadeOut), 1));
}

bool isPlain(const Track& track) noexcept {
    return track.mask == nullptr && track.mode != MixMode::Offset && track.weight == fixedOne &&
           givenWeight(track) == fixedOne && track.fadeIn == 0 && track.fadeOut == 0;
}

void fadeWeight(Track& track, std::int32_t weight, std::int64_t time) noexcept {
    track.weightFrom = givenWeight(track);
    track.weight = weight;
    track.fadeStart = track.age;
    track.fadeLength = time;
    track.plain = false;
}

}  // namespace celdye::detail
