#include "importer/wardrobe/import_wardrobe.hpp"

#include "importer/bake/bake.hpp"
#include "importer/io/naming.hpp"
#include "importer/wardrobe/align.hpp"
#include "importer/wardrobe/dress.hpp"
#include "importer/wardrobe/layer_edits.hpp"
#include "importer/wardrobe/merge_sources.hpp"
#include "importer/wardrobe/pack_source.hpp"
#include "importer/wardrobe/plan_timeline.hpp"
#include "importer/wardrobe/reorder.hpp"
#include "runtime/support/read_file.hpp"

namespace celdye::detail {
namespace {

/// Ignored layers go last, so that they still count in what a z-index means.
void dropIgnoredLayers(Draft& draft, WardrobeLayers& merged, const Wardrobe& wardrobe, Complaints& complaints) {
    const std::vector<LayerId> newIds =
        removeLayers(draft, selectLayers(draft.layers, wardrobe.ignoredLayers, complaints));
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
    for (const FramePlan& frame : timeline.frames) trace.frames.push_back(frame.parts);
}

}  // namespace

AssetPtr importWardrobe(const Json& json, const std::filesystem::path& path, ReadContext& context, Trace& trace) {
    Wardrobe wardrobe = parseWardrobe(json, path, context);
    Complaints complaints{context, trace.findings};
    std::vector<Source> sources = loadSources(wardrobe, context, complaints);
    for (const Source& source : sources)
        if (source.pack && source.layer.empty()) inheritRules(wardrobe, *source.pack, source.file);
    alignSources(sources, wardrobe.pivot);

    const TimelinePlan timeline = planTimeline(sources, wardrobe, complaints, trace.findings);
    WardrobeLayers merged = naming(toUtf8(path), [&] { return mergeSourceLayers(sources, context); });
    Draft draft = naming(toUtf8(path), [&] { return mergeSources(sources, merged, timeline); });
    reorderLayers(draft, timeline.frames, wardrobe.orders, complaints);
    dropIgnoredLayers(draft, merged, wardrobe, complaints);
    record(trace, sources, merged, timeline);
    if (sources.size() > 1 || sources[0].pack) sharePalettes(draft, context.options().threads);
    trace.orderedPalette = !draft.madeUp.empty() && !draft.madeUp[0];

    assignRoles(draft.layers, wardrobe, complaints);
    Dressing dressing{makeSlots(draft.layers, merged.parts, wardrobe, complaints)};
    takeOffUnwornItems(draft.layers, dressing.slots, merged.startsUnworn);
    const std::vector<RampReach> reaches = addRamps(dressing, draft, wardrobe, complaints);
    addLooks(dressing, wardrobe, complaints);
    return naming(toUtf8(path), [&] { return finish(std::move(draft), std::move(dressing), reaches); });
}

}  // namespace celdye::detail
