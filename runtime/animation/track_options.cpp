#include "runtime/animation/track_options.hpp"

#include "runtime/animation/cycle.hpp"
#include "runtime/animation/fixed_point.hpp"
#include "runtime/animation/layer_mask.hpp"
#include "runtime/animation/weight.hpp"
#include "runtime/support/text.hpp"

#include <limits>

namespace celdye::detail {
namespace {

void storeRange(Track& track, const Asset& asset, const PlayOptions& options) {
    track.start = checkedTime(options.start, "start");
    track.stop = options.stop ? checkedTime(*options.stop, "stop") : -1;
    track.beginAt = options.beginAt ? checkedTime(*options.beginAt, "beginAt") : -1;
    const Time length = asset.duration(track.clip);
    if (options.start >= length || (options.stop && options.start >= *options.stop))
        throw Error(concat("start must come before stop and before the end of ", quote(asset.clip(track.clip).name),
                           ", which lasts ", length.count() / 1000, " ms"));
}

void storeOptions(Track& track, const Asset& asset, const PlayOptions& options) {
    using Priority = std::numeric_limits<std::int16_t>;
    if (options.priority < Priority::min() || options.priority > Priority::max())
        throw Error("a priority must be from -32768 to 32767");
    storeRange(track, asset, options);
    track.channel = &intern(options.channel);
    track.mask = layerMaskFor(asset, options.layers);
    track.priority = static_cast<std::int16_t>(options.priority);
    track.mode = options.mode;
    track.speed = checkedSpeed(options.speed);
    track.wrap = options.wrap;
    track.holdBefore = checkedTime(options.holdBefore, "holdBefore");
    track.holdAfter = checkedTime(options.holdAfter, "holdAfter");
    track.fadeIn = checkedTime(options.fadeIn, "fadeIn");
    track.fadeOut = checkedTime(options.fadeOut, "fadeOut");
    track.fadeOthers = options.fadeOthers;
    track.cue = options.cue.empty() ? nullptr : &intern(options.cue);
    track.cueBefore = checkedTime(options.cueBefore, "cueBefore");
    track.holdLastFrame = options.holdLastFrame.value_or(options.channel == mainChannel);
    track.interpolate = options.interpolate;
    // Options that were read and handed back unchanged must not cut a fade short.
    if (const std::int32_t weight = checkedWeight(options.weight); weight != givenWeight(track))
        fadeWeight(track, weight, 0);
    track.plain = isPlain(track);
}

void putAtBeginning(Track& track, const AssetData& asset) {
    const Cycle cycle{asset, track};
    track.position = runsForward(track) ? 0 : cycle.lastPosition();
    if (track.beginAt >= 0) {
        const std::int64_t firstCycle = runsForward(track) ? 0 : cycle.lastPosition() - cycle.period();
        track.position = firstCycle + std::min(cycle.positionOf(track.beginAt), cycle.period());
    }
    enter(track, cycle, track.position);
}

}  // namespace

std::int32_t checkedSpeed(float speed) {
    if (std::abs(speed) <= 256) return toFixed(speed);
    throw Error("a speed must be from -256 to 256");
}

std::int32_t checkedWeight(float weight) {
    if (weight >= 0 && weight <= 1) return toFixed(weight);
    throw Error("a weight must be from 0 to 1");
}

std::int64_t checkedTime(Time time, std::string_view what) {
    if (time >= Time{} && time <= std::chrono::years{1}) return time.count();
    throw Error(concat(what, " must be from zero to a year"));
}

Track makeTrack(const Asset& asset, ClipId clip, const PlayOptions& options) {
    Track track;
    track.clip = clip;
    track.stage = Track::Stage::HoldingBefore;
    storeOptions(track, asset, options);

    putAtBeginning(track, asset.data());
    return track;
}

void changeOptions(Track& track, const Asset& asset, const PlayOptions& options) {
    Track changed = track;
    storeOptions(changed, asset, options);
    if (changed.start != track.start || changed.stop != track.stop || changed.wrap != track.wrap) {
        const Cycle cycle{asset.data(), changed};
        jump(changed, asset.data(), cycle.positionOf(Cycle{asset.data(), track}.clipTime(track.position)));
    } else if (runsForward(changed) != runsForward(track)) {
        turnAround(changed, asset.data());
    } else if (changed.cue != track.cue || changed.cueBefore != track.cueBefore) {
        jump(changed, asset.data(), track.position);
    }
    changed.placeholder = false;
    track = changed;
}

PlayOptions optionsOf(const Track& track) {
    const auto optionalTime = [](std::int64_t time) {
        return time < 0 ? std::nullopt : std::optional<AnyTime>{Time{time}};
    };
    PlayOptions options{.channel = *track.channel,
                        .priority = track.priority,
                        .weight = fromFixed(givenWeight(track)),
                        .mode = track.mode,
                        .speed = fromFixed(track.speed),
                        .wrap = track.wrap,
                        .start = Time{track.start},
                        .stop = optionalTime(track.stop),
                        .beginAt = optionalTime(track.beginAt),
                        .holdBefore = Time{track.holdBefore},
                        .holdAfter = Time{track.holdAfter},
                        .fadeIn = Time{track.fadeIn},
                        .fadeOut = Time{track.fadeOut},
                        .fadeOthers = track.fadeOthers,
                        .cue = track.cue != nullptr ? *track.cue : std::string_view{},
                        .cueBefore = Time{track.cueBefore},
                        .holdLastFrame = bool{track.holdLastFrame},
                        .interpolate = track.interpolate};
    if (track.mask != nullptr)
        for (const LayerId layer : track.mask->named) options.layers.push_back(layer);
    return options;
}

void jump(Track& track, const AssetData& asset, std::int64_t position) noexcept {
    const Cycle cycle{asset, track};
    track.position =
        cycle.endless() ? cycle.phase(position) : std::clamp<std::int64_t>(position, 0, cycle.lastPosition());
    track.fraction = 0;
    track.silentStart = true;
    const bool atEnd = !cycle.endless() && track.position == (runsForward(track) ? cycle.lastPosition() : 0);
    if (hasEnded(track) && !atEnd) track.stage = Track::Stage::Running;
    settle(track, cycle);
}

void turnAround(Track& track, const AssetData& asset) noexcept {
    if (track.stage == Track::Stage::HoldingBefore && !track.silentStart)
        putAtBeginning(track, asset);
    else
        jump(track, asset, track.position);
}

}  // namespace celdye::detail
