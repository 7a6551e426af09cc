#pragma once

#include <celdye/animator.hpp>

#include <cstddef>
#include <string_view>

namespace celdye::detail {

[[nodiscard]] inline bool isPlaying(const Track& track) noexcept { return track.stage > Track::Stage::Queued; }

/// At most one track holds each channel.
[[nodiscard]] inline bool holdsChannel(const Track& track) noexcept {
    return (isPlaying(track) && !track.leaving) || track.stage == Track::Stage::Spent;
}

/// The library's way into an animator's tracks. The main channel's is number 0; any may be free or only queued.
class Tracks {
public:
    [[nodiscard]] static std::size_t count(const Animator& animator) noexcept { return animator.others_.size() + 1; }

    template <typename AnyAnimator>
    [[nodiscard]] static auto& at(AnyAnimator& animator, std::size_t index) noexcept {
        return index == 0 ? animator.main_ : animator.others_[index - 1];
    }

    template <typename AnyAnimator, typename Visit>
    static void forEach(AnyAnimator& animator, Visit visit) {
        visit(animator.main_);
        for (auto& track : animator.others_) visit(track);
    }

    /// The track that a channel is playing or remembers, or null.
    template <typename AnyAnimator>
    [[nodiscard]] static auto* lastOn(AnyAnimator& animator, std::string_view channel) noexcept {
        if (channel == mainChannel) return holdsChannel(animator.main_) ? &animator.main_ : nullptr;
        for (auto& track : animator.others_)
            if (holdsChannel(track) && *track.channel == channel) return &track;
        return decltype(&animator.main_){};
    }

    /// The track that a channel is playing, or null.
    template <typename AnyAnimator>
    [[nodiscard]] static auto* on(AnyAnimator& animator, std::string_view channel) noexcept {
        auto* track = lastOn(animator, channel);
        return track != nullptr && isPlaying(*track) ? track : nullptr;
    }

    /// The same for a name that the game gave. Throws `Error` if it is a slip for a channel that is playing.
    template <typename AnyAnimator>
    [[nodiscard]] static auto* named(AnyAnimator& animator, std::string_view channel) {
        auto* track = on(animator, channel);
        if (track == nullptr) checkSpelling(animator, channel);
        return track;
    }
    static void checkSpelling(const Animator& animator, std::string_view channel);

    /// The main track, if it alone decides every layer. This is the common case, which needs no mixing.
    [[nodiscard]] static const Track* solo(const Animator& animator) noexcept;

    /// Puts a track on its channel, which must be free, or at the back of the channel's queue if it is queued.
    static void add(Animator& animator, const Track& track);
    /// Makes a track the latest started.
    static void markLatest(Animator& animator, Track& track) noexcept;
    /// Frees a track, at once or after fading out. References to tracks do not survive it.
    static void release(Animator& animator, Track& track, std::int64_t fadeOut);
    /// Drops a channel's queue, forgets its spent clip, and lets what is fading out of it go, even if it was paused.
    static void clearChannel(Animator& animator, std::string_view channel) noexcept;
    /// Forgets free tracks, keeping their memory.
    static void compact(Animator& animator) noexcept;
};

inline const Track* Tracks::solo(const Animator& animator) noexcept {
    for (const Track& other : animator.others_)
        if (isPlaying(other)) return nullptr;
    return animator.main_.plain && isPlaying(animator.main_) ? &animator.main_ : nullptr;
}

}  // namespace celdye::detail
