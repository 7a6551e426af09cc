#include "importer/wardrobe/merge.hpp"

#include "importer/wardrobe/layer_edits.hpp"
#include "runtime/support/limits.hpp"
#include "runtime/support/rects.hpp"

#include <algorithm>
#include <map>

namespace celdye::detail {
namespace {

/// Returns where the first one landed.
template <typename Thing>
std::size_t moveOnto(std::vector<Thing>& all, std::vector<Thing>& more) {
    const std::size_t first = all.size();
    all.insert(all.end(), std::make_move_iterator(more.begin()), std::make_move_iterator(more.end()));
    return first;
}

template <typename Thing>
void shiftId(Id<Thing>& id, std::size_t by) noexcept {
    if (id) id = Id<Thing>{id.index() + by};
}

/// A z-index that lands among the file's own layers keeps its place among them, whatever other files put in between.
/// One that goes past them goes on through the merged layers.
void mergeOrders(Art& art, std::span<const LayerId> newIds) {
    const auto first = std::ranges::find(art.layers, false, &Layer::group) - art.layers.begin();
    const auto last = std::ssize(art.layers) - 1;
    for (Frame& frame : art.frames) {
        for (Cel& cel : frame.cels) {
            const std::ptrdiff_t nearest = std::min(std::max<std::ptrdiff_t>(cel.order, first), last);
            cel.order = movedOrder(cel.order, std::int64_t{newIds[nearest].index()} - nearest);
        }
    }
}

/// Moves a source's lists into the merged draft, and makes its frames speak of that.
void adopt(Draft& merged, Draft& own, std::span<const LayerId> newIds) {
    const std::size_t firstImage = moveOnto(merged.images, own.images);
    const std::size_t firstPalette = moveOnto(merged.palettes, own.palettes);
    const std::size_t firstPlacement = moveOnto(merged.placements, own.placements);
    const std::size_t firstUserData = moveOnto(merged.celUserData, own.celUserData);
    merged.madeUp.insert(merged.madeUp.end(), own.madeUp.begin(), own.madeUp.end());
    merged.canvas = unite(merged.canvas, own.canvas);

    mergeOrders(own, newIds);
    for (Frame& frame : own.frames) {
        remapLayers(frame, newIds);
        for (Cel& cel : frame.cels) {
            shiftId(cel.image, firstImage);
            shiftId(cel.palette, firstPalette);
            shiftId(cel.placement, firstPlacement);
            shiftId(cel.userData, firstUserData);
        }
    }
}

Frame mergeFrame(std::span<const Source> sources, std::span<const SourceFrame> parts) {
    Frame merged{sources[parts[0].source].draft.frames[parts[0].frame].duration};
    for (const SourceFrame& part : parts) {
        const Frame& frame = sources[part.source].draft.frames[part.frame];
        merged.cels.insert(merged.cels.end(), frame.cels.begin(), frame.cels.end());
        if (part.held) continue;
        // Files that were cut from one sprite each repeat the events of the frame as a whole.
        const std::ptrdiff_t earlier = std::ssize(merged.events);
        for (const FrameEvent& event : frame.events)
            if (event.layer || std::count(merged.events.begin(), merged.events.begin() + earlier, event) == 0)
                merged.events.push_back(event);
    }
    return merged;
}

const Slice::Key* keyAt(const Slice& slice, int frame) {
    const auto after = std::ranges::upper_bound(slice.keys, frame, {}, &Slice::Key::frame);
    return after == slice.keys.begin() ? nullptr : &*std::prev(after);
}

/// One slice's versions, by source.
using SliceTakes = std::map<std::size_t, const Slice*>;

/// On each frame, the first file that has the slice places it.
Slice mergeSlice(const SliceTakes& takes, std::span<const FramePlan> frames) {
    Slice merged{takes.begin()->second->name, {}, takes.begin()->second->userData};
    Slice::Key showing;
    for (std::size_t frame = 0; frame < frames.size(); ++frame) {
        const Slice::Key* key = nullptr;
        for (const SourceFrame& part : frames[frame].parts)
            if (const auto take = takes.find(part.source); key == nullptr && take != takes.end())
                key = keyAt(*take->second, part.frame);
        Slice::Key now = key != nullptr ? *key : Slice::Key{};
        now.frame = 0;
        if (now == showing) continue;
        showing = now;
        merged.keys.emplace_back(now).frame = static_cast<int>(frame);
    }
    return merged;
}

std::vector<Slice> mergeSlices(std::span<const Source> sources, std::span<const FramePlan> frames) {
    std::vector<SliceTakes> takes;
    std::map<std::pair<std::string_view, int>, std::size_t> places;
    for (std::size_t source = 0; source < sources.size(); ++source) {
        std::map<std::string_view, int> repeats;
        for (const Slice& slice : sources[source].draft.slices) {
            const auto [place, isNew] = places.try_emplace({slice.name, repeats[slice.name]++}, takes.size());
            if (isNew) takes.emplace_back();
            takes[place->second][source] = &slice;
        }
    }
    std::vector<Slice> slices;
    slices.reserve(takes.size());
    for (const SliceTakes& slice : takes) slices.push_back(mergeSlice(slice, frames));
    return slices;
}

}  // namespace

Draft mergeSources(std::span<Source> sources, const MergedLayers& layers, const TimelinePlan& timeline) {
    checkLimit(timeline.frames.size(), maxCount, "frames");
    Draft merged;
    merged.pivot = sources[0].draft.pivot;
    merged.pixelRatio = sources[0].draft.pixelRatio;
    merged.userData = sources[0].draft.userData;
    merged.layers = layers.layers;
    merged.clips = timeline.clips;
    for (std::size_t source = 0; source < sources.size(); ++source)
        adopt(merged, sources[source].draft, layers.ofSource[source]);
    for (const FramePlan& frame : timeline.frames) merged.frames.push_back(mergeFrame(sources, frame.parts));
    merged.slices = mergeSlices(sources, timeline.frames);
    return merged;
}

}  // namespace celdye::detail
