#include "runtime/animation/tracks.hpp"

#include "runtime/animation/weight.hpp"
#include "runtime/support/text.hpp"

#include <algorithm>

namespace celdye::detail {
namespace {

/// Whether two names differ only in letter case, by two swapped neighbours, or by one letter more. A changed letter or
/// digit is no slip, because that is how real channels differ: `head` and `held`, `armL` and `armR`, `fx1` and `fx2`.
bool isSlip(std::string_view a, std::string_view b) {
    const auto folded = [](char letter) { return letter >= 'A' && letter <= 'Z' ? letter - 'A' + 'a' : letter; };
    const auto isLetter = [&](char letter) { return folded(letter) >= 'a' && folded(letter) <= 'z'; };
    if (a.size() < b.size()) std::swap(a, b);
    const auto [endA, endB] = std::ranges::mismatch(a, b, {}, folded, folded);
    const std::string_view restA{endA, a.end()};
    const std::string_view restB{endB, b.end()};
    if (restA.empty()) return a != b;
    if (b.size() < 3 || !isLetter(restA[0])) return false;
    // A capital more, as in `armL`, is meant.
    if (a.size() == b.size() + 1) return restA[0] >= 'a' && restA.substr(1) == restB;
    return a.size() == b.size() && restA.size() > 1 && restA[0] == restB[1] && restA[1] == restB[0] &&
           restA.substr(2) == restB.substr(2);
}

}  // namespace

void Tracks::checkSpelling(const Animator& animator, std::string_view channel) {
    if (channel == mainChannel) return;
    forEach(animator, [channel](const Track& track) {
        if (isPlaying(track) && isSlip(channel, *track.channel))
            throw Error(concat("no channel ", quote(channel), ". Did you mean ", quote(*track.channel), "?"),
                        "If both are meant, give them names that are less alike.");
    });
}

void Tracks::add(Animator& animator, const Track& track) {
    compact(animator);
    const bool onMain = holdsChannel(track) && *track.channel == mainChannel;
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
    // Its fade must run even if its clip stands still. The least speed there is keeps a backward one facing that way.
    if (leaving.paused) leaving.speed = leaving.speed < 0 ? -1 : 0;
    leaving.paused = false;
    add(animator, leaving);
}

void Tracks::clearChannel(Animator& animator, std::string_view channel) noexcept {
    forEach(animator, [channel](Track& track) {
        if (track.stage == Track::Stage::Free || *track.channel != channel) return;
        if (!isPlaying(track)) track.stage = Track::Stage::Free;
        if (track.leaving) track.paused = false;
    });
}

void Tracks::compact(Animator& animator) noexcept {
    std::erase_if(animator.others_, [](const Track& track) { return track.stage == Track::Stage::Free; });
}

}  // namespace celdye::detail
