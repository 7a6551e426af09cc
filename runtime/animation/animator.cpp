#include <celdye/animator.hpp>

#include "runtime/animation/cycle.hpp"
#include "runtime/animation/fixed_point.hpp"
#include "runtime/animation/mix.hpp"
#include "runtime/animation/track_options.hpp"
#include "runtime/animation/tracks.hpp"
#include "runtime/animation/weight.hpp"
#include "runtime/support/text.hpp"

#include <algorithm>
#include <limits>

namespace celdye {
namespace {

using detail::Cycle;
using detail::Track;
using detail::Tracks;

Track placeholderTrack(const Asset& asset) {
    Track track = detail::makeTrack(asset, ClipId{0}, {});
    track.placeholder = true;
    return track;
}

std::string firstFreeChannel(const Animator& animator) {
    for (int number = 1;; ++number)
        if (std::string name = detail::concat("#", number); Tracks::on(animator, name) == nullptr) return name;
}

void takePhase(Track& track, const Track& from, const detail::AssetData& asset) {
    const Cycle old{asset, from};
    const std::int64_t period = Cycle{asset, track}.period();
    const std::int64_t phase = old.phase(from.position);
    const double scaled = static_cast<double>(phase) * static_cast<double>(period) / static_cast<double>(old.period());
    detail::jump(track, asset, period == old.period() ? phase : static_cast<std::int64_t>(scaled));
}

std::string_view startClip(Animator& animator, ClipId clip, const PlayOptions& options, std::int64_t crossFade) {
    if (options.channel == freeChannel) {
        const std::string name = firstFreeChannel(animator);
        PlayOptions named = options;
        named.channel = name;
        return startClip(animator, clip, named, crossFade);
    }
    Track* last = Tracks::on(animator, options.channel);
    if (last != nullptr && last->clip == clip && !last->placeholder && !options.restart) return *last->channel;

    Track track = detail::makeTrack(*animator.asset(), clip, options);
    if (crossFade > 0) {
        track.fadeIn = crossFade;
        track.plain = false;
    }
    if (last != nullptr) {
        if (options.keepPhase) takePhase(track, *last, animator.asset()->data());
        Tracks::release(animator, *last, crossFade);
    }
    Tracks::dropQueue(animator, options.channel);
    Tracks::add(animator, track);
    return *track.channel;
}

void holdMoment(Animator& animator, Ref<Clip> clip, Time time, PlayOptions options) {
    options.speed = 0;
    options.restart = true;
    animator.play(clip, options);
    animator.seek(time, options.channel);
}

template <typename Chosen>
void stopEach(Animator& animator, Time fadeOut, Chosen chosen) {
    const std::int64_t time = detail::checkedTime(fadeOut, "a fade");
    // Releasing moves the tracks about, so each search starts afresh.
    for (std::size_t i = 0; i < Tracks::count(animator); ++i) {
        Track& track = Tracks::at(animator, i);
        if (!detail::isPlaying(track) || (track.leaving && time > 0) || !chosen(track)) continue;
        Tracks::dropQueue(animator, *track.channel);
        Tracks::release(animator, track, time);
        i = 0;
    }
    Tracks::compact(animator);
}

/// Points a track at the clip and layers of the same names in another asset, or frees it.
void retarget(Track& track, const Asset& from, const Asset& to, Warnings& warnings) {
    const std::string& name = from.clip(track.clip).name;
    track.clip = track.clip == from.timeline() ? to.timeline() : to.findClip(name);
    if (!track.clip && !track.placeholder)
        warnings.push_back({.message = "the clip " + detail::quote(name) + " is gone", .clip = name});

    LayerList layers;
    for (const Ref<Layer> layer : detail::optionsOf(track).layers) {
        const std::string& path = from.layer(layer).path;
        if (const LayerId found = to.findLayer(path))
            layers.push_back(found);
        else
            warnings.push_back({.message = "the layer " + detail::quote(path) + " is gone", .layer = path});
    }
    if (!track.clip || (track.mask != nullptr && layers.empty())) {
        track.stage = Track::Stage::Free;
        return;
    }
    track.mask = detail::layerMaskFor(to, layers);
    const bool silentStart = track.silentStart;
    detail::jump(track, to.data(), track.position);
    track.silentStart = silentStart;
}

}  // namespace

Animator::Animator(AssetPtr asset) : asset_(std::move(asset)), main_(placeholderTrack(*asset_)) {}

void Animator::play(Ref<Clip> clip) {
    const ClipId id = asset_->clipId(clip);
    if (main_.clip != id || main_.placeholder || !detail::isPlaying(main_)) startClip(*this, id, {}, 0);
}

std::string_view Animator::play(Ref<Clip> clip, const PlayOptions& options) {
    return startClip(*this, asset_->clipId(clip), options, 0);
}

void Animator::queue(Ref<Clip> clip, const PlayOptions& options) {
    const Track* ahead = Tracks::on(*this, options.channel);
    if (ahead == nullptr || ahead->placeholder || ahead->stage == Track::Stage::Finished) {
        PlayOptions now = options;
        now.restart = true;
        play(clip, now);
        return;
    }
    Track track = detail::makeTrack(*asset_, asset_->clipId(clip), options);
    track.stage = Track::Stage::Queued;
    Tracks::add(*this, track);
}

void Animator::crossFade(Ref<Clip> clip, AnyTime time, const PlayOptions& options) {
    startClip(*this, asset_->clipId(clip), options, detail::checkedTime(time.get(), "a fade"));
}

void Animator::pose(Ref<Clip> clip, AnyTime time, const LayerList& layers) {
    holdMoment(*this, clip, time.get(), {.channel = detail::poseChannel, .layers = layers, .priority = 1});
}

void Animator::setRestPose(Ref<Clip> clip, AnyTime time) {
    holdMoment(*this, clip, time.get(),
               {.channel = detail::restChannel, .priority = std::numeric_limits<std::int16_t>::min()});
}

void Animator::stop(std::string_view channel, AnyTime fadeOut) {
    stopEach(*this, fadeOut.get(), [channel](const Track& track) { return *track.channel == channel; });
}

void Animator::stopPriority(int priority, AnyTime fadeOut) {
    stopEach(*this, fadeOut.get(), [priority](const Track& track) { return track.priority == priority; });
}

void Animator::stopAll(AnyTime fadeOut) {
    stopEach(*this, fadeOut.get(), [](const Track& track) { return *track.channel != detail::restChannel; });
}

void Animator::pause(std::string_view channel) {
    if (Track* track = Tracks::on(*this, channel)) track->paused = true;
}

void Animator::resume(std::string_view channel) {
    if (Track* track = Tracks::on(*this, channel)) track->paused = false;
}

void Animator::seek(AnyTime time, std::string_view channel) {
    Track* track = Tracks::on(*this, channel);
    if (track == nullptr) return;
    constexpr Time farthest = Time::max() / 2;
    const std::int64_t clipTime = std::clamp(time.get(), -farthest, farthest).count();
    detail::jump(*track, asset_->data(), Cycle{asset_->data(), *track}.positionOf(clipTime));
    track->placeholder = false;
}

void Animator::setSpeed(float speed, std::string_view channel) {
    const std::int32_t fixed = detail::checkedSpeed(speed);
    Track* track = Tracks::on(*this, channel);
    if (track == nullptr) return;
    const bool turns = (fixed >= 0) != detail::runsForward(*track);
    track->speed = fixed;
    if (turns) detail::turnAround(*track, asset_->data());
}

void Animator::fade(std::string_view channel, float weight, AnyTime time) {
    if (Track* track = Tracks::on(*this, channel))
        detail::fadeWeight(*track, detail::checkedWeight(weight), detail::checkedTime(time.get(), "a fade"));
}

std::optional<PlayOptions> Animator::options(std::string_view channel) const {
    const Track* track = Tracks::on(*this, channel);
    return track != nullptr ? std::optional{detail::optionsOf(*track)} : std::nullopt;
}

void Animator::setOptions(const PlayOptions& options) {
    if (Track* track = Tracks::on(*this, options.channel)) detail::changeOptions(*track, *asset_, options);
}

ClipId Animator::clip(std::string_view channel) const noexcept {
    const Track* track = Tracks::on(*this, channel);
    return track != nullptr ? track->clip : ClipId{};
}

int Animator::frame(std::string_view channel) const noexcept {
    const Track* track = Tracks::on(*this, channel);
    return track != nullptr ? track->frame : 0;
}

Time Animator::time(std::string_view channel) const noexcept {
    const Track* track = Tracks::on(*this, channel);
    return Time{track != nullptr ? Cycle{asset_->data(), *track}.clipTime(track->position) : 0};
}

bool Animator::paused(std::string_view channel) const noexcept {
    const Track* track = Tracks::on(*this, channel);
    return track != nullptr && track->paused;
}

bool Animator::finished(std::string_view channel) const noexcept {
    const Track* track = Tracks::on(*this, channel);
    return track == nullptr || track->stage == Track::Stage::Finished;
}

std::vector<std::string_view> Animator::channels() const {
    std::vector<std::string_view> names;
    Tracks::forEach(*this, [&](const Track& track) {
        if (detail::isPlaying(track) && !track.leaving) names.emplace_back(*track.channel);
    });
    return names;
}

std::vector<Driver> Animator::drivers(Ref<Layer> layer) const {
    const detail::Mix mix{*this};
    detail::Shares shares = mix.shares(asset_->layerId(layer));
    const auto blended = [](const detail::Share& share) {
        return share.voice->track->mode == MixMode::Offset ? 0 : share.amount;
    };
    std::ranges::stable_sort(shares, std::greater{}, blended);
    std::int64_t total = 0;
    for (const detail::Share& share : shares) total += blended(share);

    std::vector<Driver> drivers;
    for (const detail::Share& share : shares) {
        const auto whole = static_cast<float>(blended(share) > 0 ? total : detail::fixedOne);
        drivers.push_back(
            {*share.voice->track->channel, share.voice->track->clip, static_cast<float>(share.amount) / whole});
    }
    return drivers;
}

void Animator::moveTo(AssetPtr asset, Warnings& warnings) {
    const bool hadMain = detail::isPlaying(main_);
    Tracks::forEach(*this, [&](Track& track) {
        if (track.stage != Track::Stage::Free) retarget(track, *asset_, *asset, warnings);
    });
    asset_ = std::move(asset);
    if (hadMain && !detail::isPlaying(main_)) Tracks::add(*this, placeholderTrack(*asset_));
    Tracks::compact(*this);
}

}  // namespace celdye
