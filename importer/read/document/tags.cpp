#include "importer/read/document/tags.hpp"

#include "runtime/support/limits.hpp"
#include "runtime/support/text.hpp"

#include <algorithm>
#include <cstdlib>

namespace celdye::detail {
namespace {

constexpr std::uint64_t maxFramesInAllTags = std::uint64_t{1} << 24;

Clip clipOf(Tag tag) {
    using enum Tag::Direction;
    const bool backwards = tag.direction == Reverse || tag.direction == PingPongReverse;
    const bool bounces = (tag.direction == PingPong || tag.direction == PingPongReverse) && tag.length() > 1;
    const int last = tag.length() - 1;

    // The frame where a ping-pong turns shows once, so each pass after the first is a frame shorter.
    const std::int64_t played = bounces ? std::int64_t{last} * tag.repeat + 1 : std::int64_t{tag.length()} * tag.repeat;
    if (played > maxCount)
        throw Error(concat("tag ", quote(tag.name), " plays ", played, " frames, past the limit of ", maxCount),
                    "Lower its repeat count, or make it endless.");

    Clip clip{.name = std::move(tag.name), .repeat = tag.repeat, .canvas = tag.canvas};
    clip.userData = std::move(tag.userData);
    int count = tag.length();
    if (bounces) {
        count = tag.repeat == 0 ? 2 * last : static_cast<int>(played);
        clip.repeat = std::min(tag.repeat, 1);
    }
    for (int step = 0; step < count; ++step) {
        const int along = bounces ? last - std::abs(step % (2 * last) - last) : step;
        clip.frames.push_back(backwards ? tag.to - along : tag.from + along);
    }
    return clip;
}

}  // namespace

std::vector<Clip> clipsOf(std::vector<Tag> tags) {
    checkLimit(tags.size(), maxCount, "clips");
    std::vector<Clip> clips;
    std::uint64_t frames = 0;
    for (Tag& tag : tags) {
        clips.push_back(clipOf(std::move(tag)));
        frames += clips.back().frames.size();
        checkLimit(frames, maxFramesInAllTags, "frames in all tags together");
    }
    return clips;
}

}  // namespace celdye::detail
