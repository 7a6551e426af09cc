#include <celdye/combine.hpp>

#include "runtime/asset/make_asset.hpp"
#include "runtime/combine/graft.hpp"
#include "runtime/combine/merge.hpp"

#include <algorithm>
#include <array>

namespace celdye {
namespace detail {
namespace {

void graftLayers(Graft& graft, MergeSources sources) {
    MergedLayers merged = mergeLayers(sources, LayerClash::ShareAnyway);
    graft.art.layers = std::move(merged.layers);
    graft.layers = std::move(merged.ofSource[1]);

    const std::vector<LayerId>& places = merged.ofSource[0];
    const auto renumber = [&places](LayerId& layer) { layer = mapped(layer, places); };
    for (Frame& frame : graft.art.frames) remapLayers(frame, places);
    for (Slot& slot : graft.dressing.slots) {
        for (Item& item : slot.items) {
            std::ranges::for_each(item.layers, renumber);
            std::ranges::for_each(item.masks, renumber, &Item::Mask::layer);
        }
    }
}

/// A new sword goes behind the body when the old ones do.
void followSibling(Cel& cel, std::span<const Cel> hostCels, std::span<const Layer> layers) {
    const LayerId parent = layers[cel.layer.index()].parent;
    for (const Cel& other : hostCels) {
        if (!parent || layers[other.layer.index()].parent != parent) continue;
        cel.order = other.order;
        cel.zIndex = other.zIndex;
    }
}

/// For each of the result's layers, whether the add-on gives it a `z`.
std::vector<bool> liftedLayers(const Graft& graft) {
    std::vector<bool> lifted(graft.art.layers.size());
    for (const Frame& frame : graft.donor.art.frames)
        for (const Cel& cel : frame.cels)
            if (graft.donor.flat && liftOf(cel.order) != 0) lifted[mapped(cel.layer, graft.layers).index()] = true;
    return lifted;
}

/// Fits the add-on's cels, which come after the first `hostCount`, among the host's. Where both have one, the host's
/// stays.
void settleCels(Graft& graft, std::vector<Cel>& cels, std::size_t hostCount, const std::vector<bool>& lifted) {
    const std::span<const Cel> hostCels = std::span{cels}.first(hostCount);
    std::size_t kept = hostCount;
    for (Cel cel : std::span{cels}.subspan(hostCount)) {
        if (!std::ranges::binary_search(hostCels, cel.layer, {}, &Cel::layer)) {
            if (cel.zIndex == 0 && !lifted[cel.layer.index()]) followSibling(cel, hostCels, graft.art.layers);
            cels[kept++] = cel;
        } else if (cel.image) {
            graft.reportClash("layer", graft.art.layers[cel.layer.index()].path);
        }
    }
    cels.resize(kept);
}

void graftAll(Graft& graft) {
    const std::array<const Art*, 2> sources{&graft.art, &graft.donated};
    graftLayers(graft, sources);
    graftDressing(graft);
    graftContents(graft);

    const TimelinePlan timeline =
        numberFrames(lineUpClips(sources), planLooseFrames(sources, 0, unplayedFrames(graft.art)));
    mergeTimeline(graft.art, sources, timeline);
    const std::vector<bool> lifted = liftedLayers(graft);
    for (std::size_t frame = 0; frame < timeline.frames.size(); ++frame)
        if (const SourceFrame& first = timeline.frames[frame].parts[0]; first.source == 0)
            settleCels(graft, graft.art.frames[frame].cels, graft.host.frame(first.frame).cels.size(), lifted);
}

}  // namespace
}  // namespace detail

AssetPtr combine(const AssetPtr& base, std::span<const AssetPtr> addOns, Warnings& warnings) {
    if (!base || std::ranges::count(addOns, AssetPtr{}) > 0) throw Error("combine was given a null asset");
    AssetPtr result = base;
    for (const AssetPtr& addOn : addOns) {
        detail::Graft graft{result->data(), addOn->data()};
        detail::graftAll(graft);
        warnings.insert(warnings.end(), graft.clashes.begin(), graft.clashes.end());
        result = detail::makeAsset(std::move(graft.art), std::move(graft.dressing));
    }
    return result;
}

}  // namespace celdye
