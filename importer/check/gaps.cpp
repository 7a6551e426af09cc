#include "importer/bake/slots.hpp"
#include "importer/check/inspection.hpp"
#include "runtime/combine/merge.hpp"
#include "runtime/support/text.hpp"

#include <algorithm>

namespace celdye::detail {
namespace {

/// For each of the items, taken slot by slot, the frames on which it has pixels in any plane.
std::vector<std::vector<bool>> framesDrawn(const Art& art, const std::vector<const Item*>& items) {
    std::vector<Id<Item>> itemOf(art.layers.size());
    for (std::size_t item = 0; item < items.size(); ++item)
        for (const LayerId layer : items[item]->layers) itemOf[layer.index()] = Id<Item>{item};
    for (std::size_t i = 0; i < art.layers.size(); ++i)
        if (!itemOf[i] && art.layers[i].parent) itemOf[i] = itemOf[art.layers[i].parent.index()];

    std::vector drawn(items.size(), std::vector<bool>(art.frames.size()));
    for (std::size_t frame = 0; frame < art.frames.size(); ++frame)
        for (const Cel& cel : art.frames[frame].cels)
            if (cel.image && itemOf[cel.layer.index()]) drawn[itemOf[cel.layer.index()].index()][frame] = true;
    return drawn;
}

/// Whatever lacks the same clips is alike.
void reportMissingClips(Inspection& inspection, LayerId layer, const std::string& subject,
                        const std::vector<const Clip*>& clips) {
    std::string topic = "missing from";
    for (const Clip* clip : clips) topic += quote(clip->name);
    for (const Clip* clip : clips)
        inspection.report(topic, {layer, clip, clip->frames[0]},
                          concat(subject, " is missing from clip ", quote(clip->name)));
}

void checkItem(Inspection& inspection, LayerId layer, const std::vector<bool>& drawn) {
    const std::string subject = "item " + quote(inspection.art().layers[layer.index()].path);
    if (std::ranges::count(drawn, true) == 0) return inspection.report("empty items", {layer}, subject + " is empty");

    std::vector<const Clip*> missing;
    for (const Clip& clip : inspection.art().clips) {
        if (clip.mirrored) continue;
        if (std::ranges::none_of(clip.frames, [&](int frame) { return drawn[frame]; })) {
            missing.push_back(&clip);
            continue;
        }
        std::vector<int> gaps = distinctFrames(clip);
        std::erase_if(gaps, [&](int frame) { return drawn[frame]; });
        if (gaps.empty()) continue;
        std::string frames = inspection.frameName(layer, gaps[0]);
        if (gaps.size() > 1) frames += concat(" and ", gaps.size() - 1, " more");
        inspection.report("missing frames", {layer, &clip, gaps[0]},
                          concat(subject, " is missing from ", frames, " of clip ", quote(clip.name)));
    }
    reportMissingClips(inspection, layer, subject, missing);
}

/// A layer that is no item may well be empty in a clip, as an effect is. It is a gap if none of its files has the clip.
void checkFixedLayer(Inspection& inspection, LayerId layer) {
    std::vector<const Clip*> missing;
    for (const Clip& clip : inspection.art().clips)
        if (!clip.mirrored && !inspection.isSupplied(layer, clip.frames[0])) missing.push_back(&clip);
    reportMissingClips(inspection, layer, "layer " + quote(inspection.art().layers[layer.index()].path), missing);
}

}  // namespace

void findGaps(Inspection& inspection) {
    const Art& art = inspection.art();
    std::vector<const Item*> items;
    for (const Slot& slot : inspection.dressing().slots)
        for (const Item& item : slot.items) items.push_back(&item);
    const std::vector<std::vector<bool>> drawn = framesDrawn(art, items);
    for (std::size_t item = 0; item < items.size(); ++item)
        if (!items[item]->layers.empty()) checkItem(inspection, items[item]->layers[0], drawn[item]);

    const std::vector<SlotId> slots = slotsOfLayers(art.layers, inspection.dressing().slots);
    for (std::size_t i = 0; i < art.layers.size(); ++i)
        if (!slots[i] && !art.layers[i].group && art.layers[i].role == Layer::Role::Art)
            checkFixedLayer(inspection, LayerId{i});
}

}  // namespace celdye::detail
