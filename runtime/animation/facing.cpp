#include "runtime/animation/facing.hpp"

#include "runtime/animation/cycle.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

namespace celdye::detail {
namespace {

constexpr int quarterTurn = headingCount / 4;

/// From 0 along the x axis to a quarter turn along the y axis. It only compares, so every machine agrees.
int headingInQuadrant(float x, float y) {
    constexpr float tanOfSixteenthTurn = 0.41421356F;
    if (y == 0) return 0;
    if (x == y) return quarterTurn / 2;
    if (y > x) return quarterTurn - headingInQuadrant(y, x);
    return y < x * tanOfSixteenthTurn ? 1 : 3;
}

/// The phases that two cycles are pinned together at, from 0 to the period.
using Pins = InlineVector<std::int64_t, 32>;

enum class PinAt : std::uint8_t { Frames, Events, Ends };

Pins pinsOf(const AssetData& asset, const Cycle& cycle, PinAt where, bool forward) {
    Pins pins{0};
    for (std::int64_t phase = 0; where != PinAt::Ends && phase < cycle.period();) {
        const Showing showing = cycle.at(phase);
        const std::int64_t arrival = forward ? showing.begin : showing.end;
        const bool pinned = where == PinAt::Frames || !asset.frame(showing.frame).events.empty();
        if (pinned && arrival > 0 && arrival < cycle.period()) pins.push_back(arrival);
        phase = showing.end;
    }
    pins.push_back(cycle.period());
    return pins;
}

bool haveEventsAlike(const AssetData& asset, const Track& a, const Track& b) {
    const auto isSilent = [&](int frame) { return asset.frame(frame).events.empty(); };
    return std::ranges::equal(asset.facts(a.clip).clip->frames, asset.facts(b.clip).clip->frames, {}, isSilent,
                              isSilent);
}

/// An artist may time each direction differently. They are matched frame for frame, or else event for event.
std::pair<Pins, Pins> matchingPins(const AssetData& asset, const Track& from, const Track& to) {
    const ClipFamily* family = asset.families.of(from.clip);
    PinAt where = PinAt::Ends;
    if (family != nullptr && family == asset.families.of(to.clip))
        where = haveEventsAlike(asset, from, to) ? PinAt::Frames : PinAt::Events;
    for (;; where = where == PinAt::Frames ? PinAt::Events : PinAt::Ends) {
        std::pair pins{pinsOf(asset, Cycle{asset, from}, where, runsForward(to)),
                       pinsOf(asset, Cycle{asset, to}, where, runsForward(to))};
        if (pins.first.size() == pins.second.size()) return pins;
    }
}

/// The phase on `to` that has passed the same pins as `phase` has on `from`.
std::int64_t carriedPhase(std::int64_t phase, const Pins& from, const Pins& to, bool forward) {
    const std::int64_t* next = forward ? std::ranges::upper_bound(from, phase) : std::ranges::lower_bound(from, phase);
    if (next == from.begin()) return 0;
    const auto end = static_cast<std::size_t>(next - from.begin());
    const std::int64_t oldLength = from[end] - from[end - 1];
    const std::int64_t newLength = to[end] - to[end - 1];
    std::int64_t gone = forward ? phase - from[end - 1] : from[end] - phase;
    if (newLength != oldLength) {
        const double scaled =
            static_cast<double>(gone) * static_cast<double>(newLength) / static_cast<double>(oldLength);
        gone = std::min(static_cast<std::int64_t>(scaled), newLength - 1);
    }
    return forward ? to[end - 1] + gone : to[end] - gone;
}

}  // namespace

Facing turned(Facing facing, Vec2 vector) noexcept {
    if (vector == Vec2{} || std::isnan(vector.x) || std::isnan(vector.y)) return facing;
    int heading = headingInQuadrant(std::abs(vector.x), std::abs(vector.y));
    if (vector.x < 0) heading = 2 * quarterTurn - heading;
    if (vector.y < 0) heading = headingCount - heading;
    facing.heading = static_cast<std::uint8_t>(heading % headingCount);
    if (vector.x != 0) facing.left = vector.x < 0;
    if (vector.y != 0) facing.up = vector.y < 0;
    return facing;
}

Vec2 vectorOf(Direction direction) noexcept {
    constexpr std::array<Vec2, directionCount> vectors{
        {{1, 0}, {1, 1}, {0, 1}, {-1, 1}, {-1, 0}, {-1, -1}, {0, -1}, {1, -1}}};
    return vectors[static_cast<std::size_t>(direction) % directionCount];
}

Direction nearestDirection(Facing facing, Directions among) noexcept {
    Direction nearest{};
    std::pair<int, float> least{headingCount, 0};
    for (std::size_t i = 0; i < directionCount; ++i) {
        if (!among[i]) continue;
        const auto direction = static_cast<Direction>(i);
        const int apart = std::abs(facing.heading - static_cast<int>(i) * quarterTurn / 2);
        // Halfway between two, the side last faced wins, and a side view wins over a front or back.
        const Vec2 vector = vectorOf(direction);
        const float against = vector.x * (facing.left ? 2.F : -2.F) + vector.y * (facing.up ? 1.F : -1.F);
        if (const std::pair cost{std::min(apart, headingCount - apart), against}; cost < least) {
            least = cost;
            nearest = direction;
        }
    }
    return nearest;
}

ClipId clipFacing(const ClipFamily& family, Facing facing) noexcept {
    return family.clips[static_cast<std::size_t>(nearestDirection(facing, family.directions))];
}

void takePhase(Track& track, const Track& from, const AssetData& asset) {
    const Cycle old{asset, from};
    const Cycle cycle{asset, track};
    const bool forward = runsForward(track);
    const std::int64_t position = reached(from);
    const auto [oldPins, pins] = matchingPins(asset, from, track);
    const std::int64_t phase = carriedPhase(old.phase(position), oldPins, pins, forward);

    track.stage = from.stage;
    track.silentStart = from.silentStart;
    track.fraction = forward == runsForward(from) && phase == old.phase(position) ? from.fraction : 0;
    if (hasEnded(from)) {
        track.endedAt = from.endedAt;
        if (cycle.endless() && (!old.endless() || from.stage == Track::Stage::Finished))
            track.stage = Track::Stage::Running;
    }
    // Repeats that are done stay done. After an endless clip, a counted one has them all to come.
    std::int64_t cycles = 0;
    if (!cycle.endless()) {
        const std::int64_t most = cycle.lastPosition() / cycle.period() - (phase > 0 ? 1 : 0);
        cycles = old.endless() ? (forward ? 0 : most) : std::min(position / old.period(), most);
    }
    track.position = cycles * cycle.period() + phase - (!forward && track.fraction > 0 ? 1 : 0);
    settle(track, cycle);
}

}  // namespace celdye::detail
