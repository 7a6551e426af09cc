#include "runtime/animation/cycle.hpp"

#include "runtime/animation/fixed_point.hpp"

#include <algorithm>

namespace celdye::detail {

Cycle::Cycle(const AssetData& asset, const Track& track) noexcept
    : clip_(&asset.facts(track.clip)),
      start_(std::min(track.start, clip_->starts.back() - 1)),
      stop_(track.stop < 0 ? clip_->starts.back() : std::clamp(track.stop, start_ + 1, clip_->starts.back())),
      period_(stop_ - start_) {
    if (track.wrap == Wrap::AsAuthored) count_ = clip_->clip->repeat;
    if (track.wrap == Wrap::Once) count_ = 1;
    if (track.wrap == Wrap::PingPong) {
        // The way back leaves out the two turning frames, so that each shows once.
        turn_ = clip_->starts[stepAt(stop_ - 1)];
        period_ += std::max<std::int64_t>(turn_ - clip_->starts[stepAt(start_) + 1], 0);
    }
}

std::size_t Cycle::stepAt(std::int64_t clipTime) const noexcept {
    return static_cast<std::size_t>(std::ranges::upper_bound(clip_->starts, clipTime) - clip_->starts.begin() - 1);
}

std::int64_t Cycle::phase(std::int64_t position) const noexcept {
    if (position >= 0 && position < period_) return position;
    return (position % period_ + period_) % period_;
}

Showing Cycle::at(std::int64_t position) const noexcept {
    if (!endless()) position = std::clamp<std::int64_t>(position, 0, lastPosition() - 1);
    const std::int64_t time = clipTime(position);
    const std::size_t step = stepAt(time);
    const std::int64_t before = time - std::max(clip_->starts[step], start_);
    const std::int64_t after = std::min(clip_->starts[step + 1], stop_) - time;
    const int frame = clip_->clip->frames[step];
    if (phase(position) < stop_ - start_) return {position - before, position + after, frame};
    return {position - after + 1, position + before + 1, frame};
}

std::int64_t Cycle::clipTime(std::int64_t position) const noexcept {
    if (!endless() && position >= lastPosition()) return stop_;
    const std::int64_t outward = start_ + phase(position);
    return outward < stop_ ? outward : turn_ - 1 - (outward - stop_);
}

std::int64_t Cycle::positionOf(std::int64_t clipTime) const noexcept {
    return endless() ? phase(clipTime - start_) : std::clamp<std::int64_t>(clipTime - start_, 0, lastPosition());
}

std::int64_t cueProgress(const Track& track, const Cycle& cycle) noexcept {
    return std::max<std::int64_t>(cycle.period() - track.cueBefore, 1);
}

Showing enter(Track& track, const Cycle& cycle, std::int64_t position) noexcept {
    const bool forward = runsForward(track);
    const Showing showing = cycle.at(forward ? position : position - 1);
    track.frame = showing.frame;
    track.edge = forward ? showing.end : showing.begin;
    if (track.cue != nullptr) {
        const std::int64_t toCue = cueProgress(track, cycle) - cycle.phase(forward ? position : -position);
        if (toCue > 0)
            track.edge = forward ? std::min(track.edge, position + toCue) : std::max(track.edge, position - toCue);
    }
    return showing;
}

void settle(Track& track, const Cycle& cycle) noexcept {
    if (hasEnded(track)) {
        track.position = runsForward(track) ? cycle.lastPosition() : 0;
        track.fraction = 0;
        track.frame = cycle.at(runsForward(track) ? track.position - 1 : 0).frame;
        return;
    }
    if (cycle.endless()) {
        track.position = cycle.phase(track.position);
    } else if (reached(track) < 0 || track.position >= cycle.lastPosition()) {
        track.position = std::clamp<std::int64_t>(track.position, 0, cycle.lastPosition());
        track.fraction = 0;
    }
    enter(track, cycle, reached(track));
}

std::int64_t timeToReach(const Track& track, std::int64_t position) noexcept {
    constexpr std::int64_t longest = std::int64_t{1} << 44;  // 36,000 years, once scaled.
    const bool forward = runsForward(track);
    const std::int64_t speed = forward ? track.speed : -std::int64_t{track.speed};
    const std::int64_t whole = forward ? position - track.position - 1 : track.position - position;
    const std::int64_t part = forward ? fixedOne - track.fraction : track.fraction;
    if (whole < 0) return 0;
    return std::min(whole / speed, longest) * fixedOne + (whole % speed * fixedOne + part + speed - 1) / speed;
}

}  // namespace celdye::detail
