#include "importer/export/shots.hpp"

#include "runtime/asset/make_asset.hpp"
#include "runtime/support/limits.hpp"
#include "runtime/support/rects.hpp"

#include <algorithm>
#include <optional>

namespace celdye::detail {
namespace {

std::vector<Shot> shotsInPlayOrder(const Asset& asset, ClipId clip) {
    std::vector<Shot> shots;
    Time start{};
    for (const int frame : asset.clip(clip).frames) {
        shots.push_back({clip, frame, start});
        start += asset.frameDuration(frame);
    }
    return shots;
}

/// The tag over `shots`, which are sorted by frame, that plays them as the clip does.
std::optional<Tag> tagThatPlays(const Clip& clip, const std::vector<Shot>& shots) {
    const int last = static_cast<int>(shots.size()) - 1;
    const int passes = static_cast<int>(clip.frames.size() - 1) / std::max(last, 1);
    using enum Tag::Direction;
    for (const Tag::Direction direction : {Forward, Reverse, PingPong, PingPongReverse}) {
        const bool unrolled = direction >= PingPong && clip.repeat > 0;
        const Tag tag{clip.name, 0, last, direction, unrolled ? std::max(passes, 1) : clip.repeat, clip.userData};
        const Clip played = clipsOf({tag})[0];
        if (played.repeat == clip.repeat &&
            std::ranges::equal(played.frames, clip.frames, {}, [&](int shot) { return shots[shot].frame; }))
            return tag;
    }
    return std::nullopt;
}

}  // namespace

Reel reelOfClip(const Asset& asset, ClipId id) {
    const Clip& clip = asset.clip(id);
    std::vector<Shot> played = shotsInPlayOrder(asset, id);
    std::vector<Shot> distinct = played;
    std::ranges::stable_sort(distinct, {}, &Shot::frame);
    distinct.erase(std::ranges::unique(distinct, {}, &Shot::frame).begin(), distinct.end());
    if (const std::optional<Tag> tag = tagThatPlays(clip, distinct)) return {std::move(distinct), {*tag}};

    const Tag tag{clip.name,    0, static_cast<int>(played.size()) - 1, Tag::Direction::Forward, clip.repeat,
                  clip.userData};
    return {std::move(played), {tag}};
}

Reel reelOfAsset(const Asset& asset) {
    Reel reel{shotsInPlayOrder(asset, asset.timeline())};
    for (std::size_t i = 0; i < asset.clips().size(); ++i) {
        const Clip& clip = asset.clips()[i];
        const Reel own = reelOfClip(asset, ClipId{i});
        const auto jumps = [](const Shot& a, const Shot& b) { return b.frame != a.frame + 1; };
        const bool onTimeline = !clip.mirrored && clip.pivot == artOf(asset).pivot &&
                                std::ranges::adjacent_find(own.shots, jumps) == own.shots.end();
        Tag& tag = reel.tags.emplace_back(own.tags[0]);
        tag.from = onTimeline ? own.shots[0].frame : static_cast<int>(reel.shots.size());
        tag.to += tag.from;
        if (!onTimeline) reel.shots.insert(reel.shots.end(), own.shots.begin(), own.shots.end());
        checkLimit(reel.shots.size(), maxCount, "frames");
    }
    return reel;
}

Rect sharedCanvas(const AssetPtr& asset) {
    Character character{asset};
    Rect canvas;
    for (std::size_t clip = 0; clip < asset->clips().size(); ++clip) {
        character.play(ClipId{clip});
        canvas = unite(canvas, character.canvas());
    }
    return canvas;
}

void goTo(Character& character, const Shot& shot) {
    character.play(shot.clip);
    character.seek(shot.start);
}

}  // namespace celdye::detail
