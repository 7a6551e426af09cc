#include <celdye/animator.hpp>

#include "runtime/animation/cycle.hpp"
#include "runtime/animation/facing.hpp"
#include "runtime/animation/fixed_point.hpp"
#include "runtime/animation/mix.hpp"
#include "runtime/animation/track_options.hpp"
#include "runtime/animation/tracks.hpp"
#include "runtime/animation/weight.hpp"
#include "runtime/support/text.hpp"

#include <algorithm>
#include <limits>
#include <utility>

namespace celdye {
namespace {

using detail::Cycle;
using detail::Track;
using detail::Tracks;

/// A clip that the game has asked for.
struct Request {
    ClipId clip;
    bool turns = false;
};

ClipId clipOfFamily(const Asset& asset, std::string_view name, detail::Facing facing) {
    const detail::ClipFamilies& families = asset.data().families;
    if (const detail::ClipFamily* family = families.named(name)) return clipFacing(*family, facing);

    std::vector<std::string_view> names;
    for (std::size_t i = 0; i < asset.clips().size(); ++i) {
        names.emplace_back(asset.clips()[i].name);
        const detail::ClipFamily* family = families.of(ClipId{i});
        if (family != nullptr && clipFacing(*family, facing) == ClipId{i}) names.push_back(family->name);
    }
    throw detail::unknownName("clip", name, names);
}

inline Request requestFor(const Asset& asset, const Ref<Clip>& clip, detail::Facing facing) {
    if (clip.id()) return {asset.clipId(clip)};
    if (const ClipId exact = asset.data().clipsByName.find(clip.name())) return {exact};
    return {clipOfFamily(asset, clip.name(), facing), true};
}

detail::Facing firstFacing(const detail::AssetData& asset) {
    auto direction = Direction::Down;
    if (const detail::ClipFamily* family = asset.families.of(ClipId{0}))
        direction = static_cast<Direction>(std::ranges::find(family->clips, ClipId{0}) - family->clips.begin());
    return detail::turned({}, detail::vectorOf(direction));
}

std::string firstFreeChannel(const Animator& animator) {
    for (int number = 1;; ++number)
        if (std::string name = detail::concat("#", number); Tracks::lastOn(animator, name) == nullptr) return name;
}

/// Notes that the game still wants a track that is there already.
void askAgain(Track& track, Request request) {
    track.turns = request.turns;
    track.askedAgain = !track.holdLastFrame;
}

/// Lets a new track go on fading in from where `last` had come to, and not from nothing.
void takeFadeIn(Track& track, const Track& last) {
    if (last.age < last.fadeIn) track.fadeIn = last.fadeIn;
    track.age = last.age < last.fadeIn || track.stage == Track::Stage::HoldingBefore ? last.age
                                                                                     : std::max(last.age, track.fadeIn);
    track.plain = detail::isPlain(track);
}

/// Sets a new track up to carry on from `last`, if that is what the options ask for. Returns whether they do.
bool carryOn(Track& track, const Track& last, const PlayOptions& options, const detail::AssetData& asset, bool fades) {
    const detail::ClipFamily* family = asset.families.of(track.clip);
    const bool turnsAtTime =
        options.beginAt && track.clip != last.clip && family != nullptr && family == asset.families.of(last.clip);
    if (options.keepPhase && last.stage == Track::Stage::Spent) {
        if (!Cycle{asset, track}.endless()) track.stage = Track::Stage::Spent;
        track.askedAgain = track.stage == Track::Stage::Spent;
        return false;
    }
    if (!detail::isPlaying(last) || !(options.keepPhase || turnsAtTime)) return false;

    if (options.keepPhase)
        detail::takePhase(track, last, asset);
    else
        track.silentStart = last.silentStart || last.stage != Track::Stage::HoldingBefore;
    if (!fades) takeFadeIn(track, last);
    // The hold that is under way, or the wait for the end, goes on from where it was.
    if (last.stage == Track::Stage::HoldingBefore)
        track.holdBefore = std::max<std::int64_t>(last.holdBefore + track.age - last.age, 0);
    if (detail::hasEnded(track)) track.endedAt += track.age - last.age;
    if (track.stage == Track::Stage::Finished && !track.holdLastFrame) track.stage = Track::Stage::Spent;
    return true;
}

std::string_view startClip(Animator& animator, Request request, const PlayOptions& options, std::int64_t crossFade) {
    if (options.channel == freeChannel) {
        PlayOptions named = options;
        named.channel = firstFreeChannel(animator);
        return startClip(animator, request, named, crossFade);
    }
    Track* last = Tracks::lastOn(animator, options.channel);
    if (last != nullptr && last->clip == request.clip && !last->placeholder && !options.restart) {
        askAgain(*last, request);
        return *last->channel;
    }

    Track track = detail::makeTrack(*animator.asset(), request.clip, options);
    track.turns = request.turns;
    if (crossFade > 0) {
        track.fadeIn = crossFade;
        track.plain = false;
    }
    if (last != nullptr) {
        last->muted = carryOn(track, *last, options, animator.asset()->data(), crossFade > 0);
        if (detail::isPlaying(*last)) Tracks::release(animator, *last, crossFade);
    }
    Tracks::clearChannel(animator, options.channel);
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
        if (track.stage == Track::Stage::Free || track.stage == Track::Stage::Queued || !chosen(track)) continue;
        Tracks::clearChannel(animator, *track.channel);
        if (!detail::isPlaying(track) || (track.leaving && time > 0)) continue;
        Tracks::release(animator, track, time);
        i = 0;
    }
    Tracks::compact(animator);
}

void setPaused(Animator& animator, std::string_view channel, bool paused) {
    if (Tracks::on(animator, channel) == nullptr) Tracks::checkSpelling(animator, channel);
    Tracks::forEach(animator, [&](Track& track) {
        if (detail::isPlaying(track) && *track.channel == channel) track.paused = paused;
    });
}

}  // namespace

Animator::Animator(AssetPtr asset)
    : asset_(std::move(asset)), facing_(firstFacing(asset_->data())), main_(detail::makeTrack(*asset_, ClipId{0}, {})) {
    timeScale_ = detail::fixedOne;
    main_.placeholder = true;
    main_.turns = true;
}

void Animator::play(Ref<Clip> clip) {
    const Request request = requestFor(*asset_, clip, facing_);
    if (main_.clip == request.clip && !main_.placeholder && detail::isPlaying(main_))
        askAgain(main_, request);
    else
        startClip(*this, request, {}, 0);
}

std::string_view Animator::play(Ref<Clip> clip, const PlayOptions& options) {
    return startClip(*this, requestFor(*asset_, clip, facing_), options, 0);
}

void Animator::queue(Ref<Clip> clip, const PlayOptions& options) {
    const Track* ahead = Tracks::on(*this, options.channel);
    if (ahead == nullptr || ahead->placeholder || ahead->stage == Track::Stage::Finished) {
        PlayOptions now = options;
        now.restart = true;
        play(clip, now);
        return;
    }
    const Request request = requestFor(*asset_, clip, facing_);
    Track track = detail::makeTrack(*asset_, request.clip, options);
    track.turns = request.turns;
    track.stage = Track::Stage::Queued;
    Tracks::add(*this, track);
}

void Animator::crossFade(Ref<Clip> clip, AnyTime time, const PlayOptions& options) {
    startClip(*this, requestFor(*asset_, clip, facing_), options, detail::checkedTime(time.get(), "a fade"));
}

void Animator::pose(Ref<Clip> clip, AnyTime time, const LayerList& layers) {
    holdMoment(*this, clip, time.get(), {.channel = detail::poseChannel, .layers = layers, .priority = 1});
}

void Animator::setRestPose(Ref<Clip> clip, AnyTime time) {
    holdMoment(*this, clip, time.get(),
               {.channel = detail::restChannel, .priority = std::numeric_limits<std::int16_t>::min()});
}

void Animator::face(Direction direction) { face(detail::vectorOf(direction)); }

void Animator::face(Vec2 vector) {
    const detail::Facing facing = detail::turned(facing_, vector);
    if (std::exchange(facing_, facing) == facing) return;
    Tracks::forEach(*this, [&](Track& track) {
        const detail::ClipFamily* family = asset_->data().families.of(track.clip);
        if (track.stage == Track::Stage::Free || !track.turns || family == nullptr) return;
        const Track before = track;
        track.clip = clipFacing(*family, facing);
        if (track.clip != before.clip) detail::takePhase(track, before, asset_->data());
    });
}

Direction Animator::facing() const noexcept {
    const detail::Directions drawn = asset_->data().families.directions();
    return nearestDirection(facing_, drawn.any() ? drawn : ~drawn);
}

void Animator::stop(std::string_view channel, AnyTime fadeOut) {
    if (Tracks::on(*this, channel) == nullptr) Tracks::checkSpelling(*this, channel);
    stopEach(*this, fadeOut.get(), [channel](const Track& track) { return *track.channel == channel; });
}

void Animator::stopPriority(int priority, AnyTime fadeOut) {
    stopEach(*this, fadeOut.get(), [priority](const Track& track) { return track.priority == priority; });
}

void Animator::stopAll(AnyTime fadeOut) {
    stopEach(*this, fadeOut.get(), [](const Track& track) { return *track.channel != detail::restChannel; });
}

void Animator::pause() noexcept {
    Tracks::forEach(*this, [](Track& track) { track.paused = detail::isPlaying(track); });
}

void Animator::pause(std::string_view channel) { setPaused(*this, channel, true); }

void Animator::resume() noexcept {
    Tracks::forEach(*this, [](Track& track) { track.paused = false; });
}

void Animator::resume(std::string_view channel) { setPaused(*this, channel, false); }

void Animator::setTimeScale(float scale) {
    if (scale < 0 || !std::islessequal(scale, 256.F)) throw Error("a time scale must be from 0 to 256");
    timeScale_ = detail::toFixed(scale);
}

float Animator::timeScale() const noexcept { return detail::fromFixed(timeScale_); }

void Animator::seek(AnyTime time, std::string_view channel) {
    Track* track = Tracks::named(*this, channel);
    if (track == nullptr) return;
    constexpr Time farthest = Time::max() / 2;
    const std::int64_t clipTime = std::clamp(time.get(), -farthest, farthest).count();
    detail::jump(*track, asset_->data(), Cycle{asset_->data(), *track}.positionOf(clipTime));
    track->placeholder = false;
}

void Animator::setSpeed(float speed, std::string_view channel) {
    const std::int32_t fixed = detail::checkedSpeed(speed);
    Track* track = Tracks::named(*this, channel);
    if (track == nullptr) return;
    const bool turns = (fixed >= 0) != detail::runsForward(*track);
    track->speed = fixed;
    if (turns) detail::turnAround(*track, asset_->data());
}

void Animator::fade(std::string_view channel, float weight, AnyTime time) {
    if (Track* track = Tracks::named(*this, channel))
        detail::fadeWeight(*track, detail::checkedWeight(weight), detail::checkedTime(time.get(), "a fade"));
}

std::optional<PlayOptions> Animator::options(std::string_view channel) const {
    const Track* track = Tracks::named(*this, channel);
    return track != nullptr ? std::optional{detail::optionsOf(*track)} : std::nullopt;
}

void Animator::setOptions(const PlayOptions& options) {
    if (Track* track = Tracks::named(*this, options.channel)) detail::changeOptions(*track, *asset_, options);
}

ClipId Animator::clip(std::string_view channel) const {
    const Track* track = Tracks::named(*this, channel);
    return track != nullptr ? track->clip : ClipId{};
}

int Animator::frame(std::string_view channel) const {
    const Track* track = Tracks::named(*this, channel);
    return track != nullptr ? track->frame : 0;
}

Time Animator::time(std::string_view channel) const {
    const Track* track = Tracks::named(*this, channel);
    return Time{track != nullptr ? Cycle{asset_->data(), *track}.clipTime(track->position) : 0};
}

bool Animator::paused(std::string_view channel) const {
    const Track* track = Tracks::named(*this, channel);
    return track != nullptr && track->paused;
}

bool Animator::finished(std::string_view channel) const {
    const Track* track = Tracks::named(*this, channel);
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

}  // namespace celdye
