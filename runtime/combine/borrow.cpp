#include <celdye/combine.hpp>

#include "runtime/asset/make_asset.hpp"
#include "runtime/combine/graft.hpp"
#include "runtime/support/text.hpp"

#include <algorithm>

namespace celdye {
namespace detail {
namespace {

/// The host's own cel for a part, with the donor's placement, and what the part holds that the donor does not move.
void moveOwnPart(const Graft& graft, const Cel& moved, Frame& frame) {
    const AssetData& host = graft.host;
    const int restFrame = std::max(host.facts(moved.layer).firstFrame, 0);
    const Cel* own = findCel(host.frame(restFrame), moved.layer);
    frame.cels.push_back(own != nullptr ? *own : Cel{.layer = moved.layer});
    frame.cels.back().placement = moved.placement;

    const auto isMapped = [&graft](LayerId layer) { return std::ranges::count(graft.layers, layer) > 0; };
    for (const Cel& inner : host.celsWithin(restFrame, moved.layer)) {
        LayerId nearest = inner.layer;
        while (!isMapped(nearest)) nearest = host.layer(nearest).parent;
        if (nearest == moved.layer && inner.layer != moved.layer) frame.cels.push_back(inner);
    }
}

Frame borrowFrame(const Graft& graft, const Frame& donated) {
    if (graft.host.flat && graft.donor.flat) return donated;
    Frame frame{.duration = donated.duration, .events = donated.events};
    for (const Cel& cel : donated.cels) moveOwnPart(graft, cel, frame);
    return frame;
}

}  // namespace
}  // namespace detail

AssetPtr borrowClips(const AssetPtr& asset, const AssetPtr& donor, std::string_view prefix) {
    if (!asset || !donor) throw Error("borrowClips was given a null asset");
    detail::Graft graft{asset->data(), donor->data()};
    for (const Layer& layer : donor->layers()) graft.layers.push_back(asset->findLayer(layer.path));
    for (const Slot& slot : donor->slots()) graft.slots.push_back(asset->findSlot(slot.name));
    for (const Ramp& ramp : donor->ramps()) graft.ramps.push_back(asset->findRamp(ramp.name));

    detail::graftContents(graft);
    for (const detail::Frame& frame : graft.donated.frames)
        graft.art.frames.push_back(detail::borrowFrame(graft, frame));
    for (Clip& clip : graft.donated.clips) {
        clip.name = detail::concat(prefix, clip.name);
        if (asset->findClip(clip.name))
            throw Error("both assets have the clip " + detail::quote(clip.name), "Give the borrowed clips a prefix.");
        for (int& frame : clip.frames) frame += asset->frameCount();
        graft.art.clips.push_back(std::move(clip));
    }
    return detail::makeAsset(std::move(graft.art), std::move(graft.dressing));
}

}  // namespace celdye
