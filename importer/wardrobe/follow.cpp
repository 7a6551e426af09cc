#include "importer/wardrobe/follow.hpp"

#include <algorithm>

namespace celdye::detail {
namespace {

std::vector<int> followByTime(Take leader, Take follower) {
    std::vector<Time> ends;
    ends.reserve(follower.clip.frames.size());
    for (const int frame : follower.clip.frames)
        ends.push_back((ends.empty() ? Time{} : ends.back()) + follower.art.frames[frame].duration);

    std::vector<int> frames;
    Time now{};
    for (const int frame : leader.clip.frames) {
        const Time time = leader.clip.repeat == 0 ? now % ends.back() : std::min(now, ends.back() - Time{1});
        frames.push_back(follower.clip.frames[std::ranges::upper_bound(ends, time) - ends.begin()]);
        now += leader.art.frames[frame].duration;
    }
    return frames;
}

}  // namespace

std::vector<int> distinctFrames(const Clip& clip) {
    std::vector<int> frames = clip.frames;
    std::ranges::sort(frames);
    frames.erase(std::unique(frames.begin(), frames.end()), frames.end());
    return frames;
}

Following follow(Take leader, Take follower) {
    const std::vector<int> leading = distinctFrames(leader.clip);
    const std::vector<int> own = distinctFrames(follower.clip);
    Following following;
    if (own.size() == leading.size()) {
        for (const int frame : leader.clip.frames)
            following.frames.push_back(own[std::ranges::lower_bound(leading, frame) - leading.begin()]);
    } else if (follower.clip.frames.size() == leader.clip.frames.size()) {
        following.frames = follower.clip.frames;
    } else {
        return {followByTime(leader, follower), true};
    }

    for (std::size_t step = 0; step < following.frames.size() && !following.firstMismatch; ++step)
        if (follower.art.frames[following.frames[step]].duration !=
            leader.art.frames[leader.clip.frames[step]].duration)
            following.firstMismatch = step;
    return following;
}

}  // namespace celdye::detail
