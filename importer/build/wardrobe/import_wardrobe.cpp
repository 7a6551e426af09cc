#include "importer/build/bake/bake.hpp"
#include "importer/build/bake/companions.hpp"
#include "importer/build/wardrobe/dress.hpp"
#include "importer/build/wardrobe/fallbacks.hpp"
#include "importer/build/wardrobe/layer_edits.hpp"
#include "importer/build/wardrobe/merge_sources.hpp"
#include "importer/build/wardrobe/sources.hpp"
#include "importer/build/wardrobe/stamps.hpp"
#include "importer/build/wardrobe/trace.hpp"
#include "importer/build/wardrobe/variants.hpp"
#include "importer/build/wardrobe/worn_sources.hpp"
#include "runtime/support/read_file.hpp"
#include "runtime/support/rects.hpp"
#include "runtime/support/text.hpp"

#include <algorithm>
#include <map>
#include <optional>
#include <span>

namespace celdye::detail {
namespace {

constexpr Point moved(Point point, Point by) noexcept { return {point.x + by.x, point.y + by.y}; }
constexpr Rect moved(Rect rect, Point by) noexcept { return {rect.x + by.x, rect.y + by.y, rect.width, rect.height}; }

/// Children inherit placements, so only the outermost layers of the file are moved.
void moveParts(Source& source, Point by) {
    Art& art = source.draft;
    const LayerId container = source.addedGroups == 0 ? LayerId{} : LayerId{source.addedGroups - 1};
    for (Frame& frame : art.frames) {
        std::vector<bool> hasCel(art.layers.size());
        for (const Cel& cel : frame.cels) hasCel[cel.layer.index()] = true;
        for (std::size_t i = source.addedGroups; i < art.layers.size(); ++i)
            if (art.layers[i].parent == container && art.layers[i].group && !hasCel[i])
                frame.cels.push_back({.layer = LayerId{i}, .order = static_cast<std::int32_t>(i)});

        for (Cel& cel : frame.cels) {
            if (art.layers[cel.layer.index()].parent != container) continue;
            Placement placement = cel.placement ? art.placements[cel.placement.index()] : Placement{};
            placement.matrix = Matrix::translation(toVec2(by)) * placement.matrix;
            cel.placement = PlacementId{art.placements.size()};
            art.placements.push_back(placement);
        }
    }
}

void moveSource(Source& source, Point by) {
    if (by == Point{}) return;
    Draft& draft = source.draft;
    draft.canvas = moved(draft.canvas, by);
    draft.pivot = moved(draft.pivot, by);
    for (Clip& clip : draft.clips) {
        clip.canvas = moved(clip.canvas, by);
        clip.pivot = moved(clip.pivot, by);
    }
    for (Slice& slice : draft.slices)
        for (Slice::Key& key : slice.keys) key.bounds = moved(key.bounds, by);
    if (draft.parts) return moveParts(source, by);
    for (Frame& frame : draft.frames)
        for (Cel& cel : frame.cels)
            if (cel.image) cel.offset = moved(cel.offset, by);
}

/// Sources with an offset count only if there are no others. Empty if there is no pixel art.
Rect commonCanvas(std::span<const Source> sources) {
    std::map<std::pair<int, int>, int> votes;
    Rect best;
    int mostVotes = -1;
    for (const Source& source : sources)
        votes[{source.draft.canvas.width, source.draft.canvas.height}] += source.offset ? 0 : 1;
    for (const Source& source : sources) {
        const Rect canvas = source.draft.canvas;
        const int count = votes[{canvas.width, canvas.height}];
        if (source.draft.parts || count <= mostVotes) continue;
        best = canvas;
        mostVotes = count;
    }
    return best;
}

/// Moves all sources onto one canvas, that of the most common size, and gives them one pivot.
///
/// Pixel art goes by its centre, or its top left corner goes to `offset`. The origin of parts goes to the pivot.
void alignSources(std::span<Source> sources, std::optional<Point> givenPivot) {
    const Rect common = commonCanvas(sources);
    std::optional<Point> pivot = givenPivot;
    for (Source& source : sources) {
        if (source.draft.parts) continue;
        const Rect own = source.draft.canvas;
        const Point corner =
            source.offset.value_or(Point{(common.width - own.width) / 2, (common.height - own.height) / 2});
        moveSource(source, {common.x + corner.x - own.x, common.y + corner.y - own.y});
        if (!pivot && source.draft.ownPivot) pivot = source.draft.pivot;
    }
    // One pivot for all clips keeps the feet still when a clip with oversize cells begins.
    const Point shared = pivot.value_or(bottomCenter(common));
    for (Source& source : sources) {
        if (source.draft.parts) moveSource(source, source.offset.value_or(common.empty() ? Point{} : shared));
        if (sources.size() == 1 && !givenPivot && !source.offset) continue;
        source.draft.pivot = shared;
        for (Clip& clip : source.draft.clips) clip.pivot = shared;
    }
}

/// Ignored layers and companions go last, so that they still count in what a z-index means.
void dropLayers(Draft& draft, WardrobeLayers& merged, const std::vector<bool>& dropped) {
    const std::vector<LayerId> newIds = removeLayers(draft, dropped);
    for (std::size_t old = 0; old < newIds.size(); ++old) {
        if (!newIds[old]) continue;
        merged.parts[newIds[old].index()] = merged.parts[old];
        merged.startsUnworn[newIds[old].index()] = merged.startsUnworn[old];
    }
    for (std::vector<LayerId>& ids : merged.ofSource) {
        for (LayerId& id : ids) id = newIds[id.index()];
        std::erase(ids, LayerId{});
    }
}

void takeOffUnwornItems(std::span<Layer> layers, std::span<const Slot> slots, const std::vector<bool>& startsUnworn) {
    for (const Slot& slot : slots)
        for (const Item& item : slot.items)
            for (const LayerId layer : item.layers)
                if (startsUnworn[layer.index()]) layers[layer.index()].visible = false;
}

void record(Trace& trace, std::span<const Source> sources, const MergedLayers& merged, const TimelinePlan& timeline) {
    for (std::size_t source = 0; source < sources.size(); ++source) {
        trace.files.push_back({sources[source].file, merged.ofSource[source]});
        std::ranges::sort(trace.files.back().layers);
    }
    for (const FramePlan& frame : timeline.frames)
        for (SourceFrame& part : trace.frames.emplace_back(frame.parts))
            if (const std::map<int, int>& copies = sources[part.source].copiedFrames; copies.contains(part.frame))
                part.frame = copies.at(part.frame);
}

AssetPtr bakeSources(std::vector<Source> sources, Wardrobe& wardrobe, ReadContext& context, Trace& trace) {
    const std::filesystem::path path = wardrobe.files[0];
    Complaints complaints{context, trace.findings};
    reconcileSources(sources, wardrobe);
    for (const Source& source : sources)
        if (source.pack && source.layer.empty()) inheritRules(wardrobe, *source.pack, source.file);
    const std::vector<Stamp> stamps = takeStamps(sources);
    alignSources(sources, wardrobe.pivot);
    placeStamps(sources, stamps, wardrobe, context, complaints);
    shareTimeAmongBodies(sources, wardrobe.bodies);
    nestVariants(sources);

    const TimelinePlan timeline = planTimeline(sources, wardrobe, complaints, trace.findings);
    WardrobeLayers merged = naming(toUtf8(path), [&] { return mergeSourceLayers(sources, context); });
    Draft draft = naming(toUtf8(path), [&] { return mergeSources(sources, merged, timeline); });
    fillFromFallbacks(draft, merged, timeline, wardrobe.clipFallbacks, complaints);
    reorderLayers(draft, timeline.frames, wardrobe.orders, complaints);
    std::vector<bool> dropped = selectLayers(draft.layers, wardrobe.ignoredLayers, complaints);
    const std::vector<bool> companions = naming(toUtf8(path), [&] { return applyCompanions(draft, context); });
    for (std::size_t i = 0; i < dropped.size(); ++i) dropped[i] = dropped[i] || companions[i];
    dropLayers(draft, merged, dropped);
    record(trace, sources, merged, timeline);
    if (sources.size() > 1 || sources[0].pack) sharePalettes(draft, context.options().threads);
    trace.orderedPalette = !draft.madeUp.empty() && !draft.madeUp[0];

    assignRoles(draft.layers, wardrobe, complaints);
    Dressing dressing{makeSlots(draft.layers, merged.parts, wardrobe, complaints)};
    takeOffUnwornItems(draft.layers, dressing.slots, merged.startsUnworn);
    const std::vector<RampReach> reaches = addRamps(dressing, draft, wardrobe, complaints);
    dressing.bodies = wardrobe.bodies;
    addLooks(dressing, wardrobe, complaints);
    addCredits(dressing, draft.layers, wardrobe, complaints);
    return naming(toUtf8(path), [&] { return finish(std::move(draft), std::move(dressing), reaches); });
}

}  // namespace

AssetPtr importWardrobe(const Json& json, const std::filesystem::path& path, ReadContext& context, Trace& trace,
                        const LookRequest& request) {
    Wardrobe wardrobe = parseWardrobe(json, path, context);
    Complaints complaints{context, trace.findings};
    const auto wornFiles = [&](std::span<const Source> sources) {
        ReadContext unheard = context.fork();
        Trace outline;
        const AssetPtr asset = bakeSources({sources.begin(), sources.end()}, wardrobe, unheard, outline);
        return filesWornBy(request.choose(asset), outline);
    };
    const DecodingPlan plan = request.choose ? decodingOnly(wornFiles, request.clips, wardrobe) : nullptr;
    return bakeSources(loadSources(wardrobe, context, complaints, plan), wardrobe, context, trace);
}

}  // namespace celdye::detail
