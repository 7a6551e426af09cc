#include "runtime/combine/merge.hpp"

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

Frame mergeFrame(MergeSources sources, std::span<const SourceFrame> parts) {
    Frame merged{sources[parts[0].source]->frames[parts[0].frame].duration};
    for (const SourceFrame& part : parts) {
        const Frame& frame = sources[part.source]->frames[part.frame];
        merged.cels.insert(merged.cels.end(), frame.cels.begin(), frame.cels.end());
        if (part.held) continue;
        // Sources that were cut from one sprite each repeat the events of the frame as a whole.
        const std::ptrdiff_t earlier = std::ssize(merged.events);
        for (const FrameEvent& event : frame.events)
            if (std::count(merged.events.begin(), merged.events.begin() + earlier, event) == 0)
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

/// On each frame, the first source that has the slice places it.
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

std::vector<Slice> mergeSlices(MergeSources sources, std::span<const FramePlan> frames) {
    std::vector<SliceTakes> takes;
    std::map<std::pair<std::string_view, int>, std::size_t> places;
    for (std::size_t source = 0; source < sources.size(); ++source) {
        std::map<std::string_view, int> repeats;
        for (const Slice& slice : sources[source]->slices) {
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

void remapLayers(Frame& frame, std::span<const LayerId> newIds) {
    std::erase_if(frame.cels, [&](const Cel& cel) { return !newIds[cel.layer.index()]; });
    for (Cel& cel : frame.cels) {
        cel.layer = newIds[cel.layer.index()];
        if (cel.mask) cel.mask = newIds[cel.mask.index()];
    }
    std::erase_if(frame.events, [&](const FrameEvent& event) { return event.layer && !newIds[event.layer.index()]; });
    for (FrameEvent& event : frame.events)
        if (event.layer) event.layer = newIds[event.layer.index()];
}

std::vector<LayerId> removeLayers(Art& art, const std::vector<bool>& removed) {
    std::vector<LayerId> newIds(art.layers.size());
    std::vector<Layer> kept;
    for (std::size_t i = 0; i < art.layers.size(); ++i) {
        if (removed[i]) continue;
        newIds[i] = LayerId{kept.size()};
        Layer& layer = kept.emplace_back(std::move(art.layers[i]));
        if (layer.parent) layer.parent = newIds[layer.parent.index()];
    }
    art.layers = std::move(kept);
    for (Frame& frame : art.frames) remapLayers(frame, newIds);
    return newIds;
}

void moveContents(Art& merged, Art& source, std::span<const LayerId> newIds) {
    const std::size_t firstImage = moveOnto(merged.images, source.images);
    const std::size_t firstPalette = moveOnto(merged.palettes, source.palettes);
    const std::size_t firstPlacement = moveOnto(merged.placements, source.placements);
    const std::size_t firstUserData = moveOnto(merged.celUserData, source.celUserData);
    const std::size_t firstTileset = moveOnto(merged.tilesets, source.tilesets);
    for (TileSheet& sheet : source.tileSheets)
        for (TilesetId& tileset : sheet.tilesets) shiftId(tileset, firstTileset);
    const std::size_t firstSheet = moveOnto(merged.tileSheets, source.tileSheets);
    for (TileGrid& grid : source.tileGrids) shiftId(grid.sheet, firstSheet);
    const std::size_t firstGrid = moveOnto(merged.tileGrids, source.tileGrids);
    for (Frame& frame : source.frames) {
        remapLayers(frame, newIds);
        for (Cel& cel : frame.cels) {
            shiftId(cel.image, firstImage);
            shiftId(cel.palette, firstPalette);
            shiftId(cel.placement, firstPlacement);
            shiftId(cel.userData, firstUserData);
            shiftId(cel.tiles, firstGrid);
        }
    }
}

void mergeTimeline(Art& merged, MergeSources sources, const TimelinePlan& timeline) {
    checkLimit(timeline.frames.size(), maxCount, "frames");
    std::vector<Frame> frames;
    frames.reserve(timeline.frames.size());
    for (const FramePlan& frame : timeline.frames) frames.push_back(mergeFrame(sources, frame.parts));
    merged.slices = mergeSlices(sources, timeline.frames);
    merged.frames = std::move(frames);
    merged.clips = timeline.clips;
    for (const Art* source : sources) merged.canvas = unite(merged.canvas, source->canvas);
}

}  // namespace celdye::detail
