#include "runtime/animation/tracks.hpp"

#include "runtime/animation/weight.hpp"

#include <algorithm>

namespace celdye::detail {

void Tracks::add(Animator& animator, const Track& track) {
    compact(animator);
    const bool onMain = isPlaying(track) && !track.leaving && *track.channel == mainChannel;
    Track& added = onMain ? animator.main_ = track : animator.others_.emplace_back(track);
    if (!added.leaving) markLatest(animator, added);
}

void Tracks::markLatest(Animator& animator, Track& track) noexcept {
    // The orders are renumbered from 0 each time, so that they never run out.
    const std::size_t trackCount = count(animator);
    std::uint16_t next = 0;
    for (int last = -1;; ++next) {
        Track* earliest = nullptr;
        for (std::size_t i = 0; i < trackCount; ++i) {
            Track& other = at(animator, i);
            if (&other == &track || !isPlaying(other) || other.order <= last) continue;
            if (earliest == nullptr || other.order < earliest->order) earliest = &other;
        }
        if (earliest == nullptr) break;
        last = earliest->order;
        earliest->order = next;
    }
    track.order = next;
}

void Tracks::release(Animator& animator, Track& track, std::int64_t fadeOut) {
    Track leaving = track;
    track.stage = Track::Stage::Free;
    if (fadeOut <= 0) return;
    fadeWeight(leaving, 0, fadeOut);
    leaving.leaving = true;
    leaving.holdLastFrame = true;
    // Its fade must run even if its clip stands still.
    if (leaving.paused) leaving.speed = 0;
    leaving.paused = false;
    add(animator, leaving);
}

void Tracks::dropQueue(Animator& animator, std::string_view channel) noexcept {
    for (Track& track : animator.others_)
        if (track.stage == Track::Stage::Queued && *track.channel == channel) track.stage = Track::Stage::Free;
}

void Tracks::compact(Animator& animator) noexcept {
    std::erase_if(animator.others_, [](const Track& track) { return track.stage == Track::Stage::Free; });
}

}  // namespace celdye::detail
