#include "importer/wardrobe/merge_sources.hpp"

#include "importer/wardrobe/layer_edits.hpp"
#include "runtime/support/text.hpp"

#include <algorithm>

namespace celdye::detail {
namespace {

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

}  // namespace

std::vector<const Art*> draftsOf(std::span<const Source> sources) {
    std::vector<const Art*> drafts;
    drafts.reserve(sources.size());
    for (const Source& source : sources) drafts.push_back(&source.draft);
    return drafts;
}

WardrobeLayers mergeSourceLayers(std::span<const Source> sources, ReadContext& context) {
    WardrobeLayers merged{mergeLayers(draftsOf(sources), LayerClash::NumberTheLater)};
    std::vector<bool> seen(merged.layers.size());
    merged.parts = merged.startsUnworn = seen;
    for (std::size_t i = 0; i < sources.size(); ++i) {
        const Source& source = sources[i];
        for (std::size_t own = 0; own < source.draft.layers.size(); ++own) {
            const std::size_t place = merged.ofSource[i][own].index();
            if (seen[place]) continue;
            seen[place] = true;
            merged.parts[place] = source.draft.parts && own >= source.addedGroups;
            merged.startsUnworn[place] = source.startsUnworn;

            const Layer& layer = merged.layers[place];
            const std::string& name = source.draft.layers[own].name;
            if (layer.name == name) continue;
            const std::string wanted = layer.path.substr(0, layer.path.size() - layer.name.size()) + name;
            context.warn({concat(source.file, ": another file has a layer ", quote(wanted), " too, so this one is now ",
                                 quote(layer.path)),
                          source.file, layer.path});
        }
    }
    return merged;
}

Draft mergeSources(std::span<Source> sources, const MergedLayers& layers, const TimelinePlan& timeline) {
    Draft merged;
    merged.pivot = sources[0].draft.pivot;
    merged.pixelRatio = sources[0].draft.pixelRatio;
    merged.userData = sources[0].draft.userData;
    merged.layers = layers.layers;
    for (std::size_t source = 0; source < sources.size(); ++source) {
        Draft& own = sources[source].draft;
        merged.madeUp.insert(merged.madeUp.end(), own.madeUp.begin(), own.madeUp.end());
        mergeOrders(own, layers.ofSource[source]);
        moveContents(merged, own, layers.ofSource[source]);
    }
    mergeTimeline(merged, draftsOf(sources), timeline);
    return merged;
}

}  // namespace celdye::detail
