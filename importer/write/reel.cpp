#include "importer/write/reel.hpp"

#include "importer/build/bake/bake.hpp"
#include "runtime/asset/asset_data.hpp"
#include "runtime/asset/make_asset.hpp"
#include "runtime/character/pose.hpp"
#include "runtime/draw/tiles.hpp"
#include "runtime/support/limits.hpp"
#include "runtime/support/rects.hpp"
#include "runtime/support/text.hpp"

#include <algorithm>
#include <cmath>
#include <optional>

namespace celdye::detail {
namespace {

/// Rounds the running total, so that frames at a rate such as 24 a second do not drift.
std::vector<Shot> shotsInPlayOrder(const Asset& asset, ClipId clip) {
    const auto rounded = [](Time time) { return std::chrono::round<std::chrono::milliseconds>(time).count(); };
    std::vector<Shot> shots;
    Time start{};
    for (const int frame : asset.clip(clip).frames) {
        const Time end = start + asset.frameDuration(frame);
        const auto milliseconds = std::clamp<std::int64_t>(rounded(end) - rounded(start), 1, UINT16_MAX);
        shots.push_back({clip, frame, start, static_cast<int>(milliseconds)});
        start = end;
    }
    return shots;
}

/// The tag over `shots`, which are sorted by frame, that plays them as the clip does.
std::optional<Tag> tagThatPlays(const Clip& clip, const std::vector<Shot>& shots, TagKinds kinds) {
    const int last = static_cast<int>(shots.size()) - 1;
    const int passes = static_cast<int>(clip.frames.size() - 1) / std::max(last, 1);
    using enum Tag::Direction;
    for (const Tag::Direction direction : {Forward, Reverse, PingPong, PingPongReverse}) {
        const bool unrolled = direction >= PingPong && clip.repeat > 0;
        if (kinds == TagKinds::Portable && (unrolled || direction == PingPongReverse)) continue;
        Tag tag{clip.name, 0, last, direction, unrolled ? std::max(passes, 1) : clip.repeat, clip.userData};
        const Clip played = clipsOf({tag})[0];
        if (played.repeat == clip.repeat &&
            std::ranges::equal(played.frames, clip.frames, {}, [&](int shot) { return shots[shot].frame; }))
            return tag;
    }
    return std::nullopt;
}

Reel reelOfClip(const Asset& asset, ClipId id, TagKinds kinds) {
    const Clip& clip = asset.clip(id);
    std::vector<Shot> played = shotsInPlayOrder(asset, id);
    std::vector<Shot> distinct = played;
    std::ranges::stable_sort(distinct, {}, &Shot::frame);
    distinct.erase(std::ranges::unique(distinct, {}, &Shot::frame).begin(), distinct.end());
    if (const std::optional<Tag> tag = tagThatPlays(clip, distinct, kinds)) return {std::move(distinct), {*tag}};

    const Tag tag{clip.name,    0, static_cast<int>(played.size()) - 1, Tag::Direction::Forward, clip.repeat,
                  clip.userData};
    return {std::move(played), {tag}};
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

/// The key that puts a slice where the character has it, on a canvas whose corner is `corner`.
Slice::Key keyOf(const std::optional<SlicePose>& pose, Point corner) {
    if (!pose) return {};
    const auto from = [](Box box, Point origin) {
        const Rect rect = roundOut(box);
        return Rect{rect.x - origin.x, rect.y - origin.y, rect.width, rect.height};
    };
    const Rect bounds = roundOut(pose->bounds);
    Slice::Key key{.bounds = from(pose->bounds, corner)};
    if (pose->center) key.center = from(*pose->center, {bounds.x, bounds.y});
    if (pose->pivot)
        key.pivot = {static_cast<int>(std::lround(pose->pivot->x)) - bounds.x,
                     static_cast<int>(std::lround(pose->pivot->y)) - bounds.y};
    return key;
}

Slice sliceOnShots(const AssetPtr& asset, SliceId id, std::span<const Shot> shots, Rect canvas) {
    const Slice& source = asset->slices()[id.index()];
    Slice slice{source.name, {}, source.userData};
    Character character{asset};
    Slice::Key showing;
    for (std::size_t i = 0; i < shots.size(); ++i) {
        goTo(character, shots[i]);
        const Slice::Key key = keyOf(character.slice(id), {canvas.x, canvas.y});
        if (key == showing) continue;
        showing = key;
        slice.keys.emplace_back(key).frame = static_cast<int>(i);
    }
    return slice;
}

void putOnCanvas(Reel& reel, const AssetPtr& asset, Rect canvas) {
    if (!asset->tilesets().empty()) checkCanvas({canvas.width, canvas.height});
    reel.canvas = canvas;
    for (std::size_t i = 0; i < asset->slices().size(); ++i)
        reel.slices.push_back(sliceOnShots(asset, SliceId{i}, reel.shots, canvas));

    const Rect whole{0, 0, canvas.width, canvas.height};
    const Point pivot{-canvas.x, -canvas.y};
    if (slicePivot(reel.slices).value_or(bottomCenter(whole)) != pivot)
        reel.slices.insert(reel.slices.begin(), {"pivot", {{.bounds = whole, .pivot = pivot}}});
}

/// Each frame that no clip plays joins the reel of the frame before it, or at the start that of the first tagged one.
void addUntaggedFrames(std::vector<Reel>& reels, const Asset& asset) {
    const std::vector<Shot> timeline = shotsInPlayOrder(asset, asset.timeline());
    std::vector<Reel*> owners(timeline.size());
    for (Reel& reel : reels)
        for (const Shot& shot : reel.shots)
            if (owners[shot.frame] == nullptr) owners[shot.frame] = &reel;

    const auto leading = std::ranges::find_if(owners, [](Reel* it) { return it != nullptr; }) - owners.begin();
    Reel* reel = owners[leading];
    reel->shots.insert(reel->shots.begin(), timeline.begin(), timeline.begin() + leading);
    reel->tags[0].from += static_cast<int>(leading);
    reel->tags[0].to += static_cast<int>(leading);
    for (const Shot& shot : std::span{timeline}.subspan(leading)) {
        if (owners[shot.frame] != nullptr)
            reel = owners[shot.frame];
        else
            reel->shots.push_back(shot);
    }
}

}  // namespace

Reel reelOfAsset(const AssetPtr& asset, TagKinds kinds) {
    Reel reel{shotsInPlayOrder(*asset, asset->timeline())};
    for (std::size_t i = 0; i < asset->clips().size(); ++i) {
        const Clip& clip = asset->clips()[i];
        const Reel own = reelOfClip(*asset, ClipId{i}, kinds);
        const auto jumps = [](const Shot& a, const Shot& b) { return b.frame != a.frame + 1; };
        const bool onTimeline = !clip.mirrored && clip.pivot == artOf(*asset).pivot &&
                                std::ranges::adjacent_find(own.shots, jumps) == own.shots.end();
        Tag& tag = reel.tags.emplace_back(own.tags[0]);
        tag.from = onTimeline ? own.shots[0].frame : static_cast<int>(reel.shots.size());
        tag.to += tag.from;
        if (!onTimeline) reel.shots.insert(reel.shots.end(), own.shots.begin(), own.shots.end());
        checkLimit(reel.shots.size(), maxCount, "frames");
    }
    putOnCanvas(reel, asset, sharedCanvas(asset));
    return reel;
}

std::vector<Reel> reelsOfClips(const AssetPtr& asset) {
    std::vector<Reel> reels;
    for (std::size_t i = 0; i < asset->clips().size(); ++i)
        reels.push_back(reelOfClip(*asset, ClipId{i}, TagKinds::Portable));
    addUntaggedFrames(reels, *asset);
    const Rect canvas = sharedCanvas(asset);
    for (Reel& reel : reels) putOnCanvas(reel, asset, canvas);
    return reels;
}

void goTo(Character& character, const Shot& shot) {
    character.play(shot.clip);
    character.seek(shot.start);
}

DrawList quadsOfHelper(const Character& character, LayerId layer) {
    const Pose pose{character};
    const ShownCel shown = pose.shown(layer);
    if (shown.cel == nullptr) return {};
    DrawList quads;
    const Matrix toCharacter = shown.clip->toCharacter * pose.world(layer).matrix;
    for (const Cel& cel : pose.asset().celsWithin(shown.frame, layer)) {
        if (cel.layer != layer || !cel.image) continue;
        const DrawItem quad = quadOf(pose.asset(), cel, pose.look().palette(cel.palette), toCharacter);
        expandTiles({&quad, 1}, quads);
    }
    return quads;
}

bool reportsEvent(const Look& look, const FrameEvent& event) {
    if (!event.layer) return true;
    const LayerFacts& facts = look.asset()->data().facts(event.layer);
    return !facts.slot || std::ranges::any_of(look.asset()->slot(facts.slot).items[facts.item.index()].layers,
                                              [&](LayerId plane) { return look.shows(plane); });
}

void addEventLine(UserData& data, std::string_view event) {
    data.text += concat(data.text.empty() ? "" : "\n", "event:", event);
}

}  // namespace celdye::detail
