#include "runtime/combine/graft.hpp"

#include <algorithm>

namespace celdye::detail {
namespace {

/// The thing of that name, which is appended empty if there is none.
template <typename Thing>
Id<Thing> findOrAdd(std::vector<Thing>& things, const std::string& name) {
    if (const Id<Thing> known = idNamed(things, name)) return known;
    things.push_back({.name = name});
    return Id<Thing>{things.size() - 1};
}

void graftItems(Graft& graft, const Slot& donated, SlotId id) {
    const bool slotIsNew = id.index() >= graft.host.dressing.slots.size();
    std::vector<Item>& items = graft.dressing.slots[id.index()].items;
    for (Item item : donated.items) {
        // An add-on that only draws a known item in new clips is no clash; drawing over it is reported with the cels.
        if (idNamed(items, item.name)) continue;
        for (LayerId& layer : item.layers) {
            layer = mapped(layer, graft.layers);
            if (!slotIsNew) graft.art.layers[layer.index()].visible = false;
        }
        for (SlotId& hidden : item.hides) hidden = mapped(hidden, graft.slots);
        for (Item::Mask& mask : item.masks) mask = {mapped(mask.slot, graft.slots), mapped(mask.layer, graft.layers)};
        items.push_back(std::move(item));
    }
}

void graftRamp(Graft& graft, const Ramp& donated) {
    graft.ramps.push_back(findOrAdd(graft.dressing.ramps, donated.name));
    Ramp& ramp = graft.dressing.ramps[graft.ramps.back().index()];
    if (ramp.colors.empty()) ramp.colors = donated.colors;
    for (const Swatch& swatch : donated.swatches) {
        const SwatchId known = idNamed(ramp.swatches, swatch.name);
        if (!known)
            ramp.swatches.push_back(swatch);
        else if (ramp.swatches[known.index()] != swatch)
            graft.reportClash(ramp.name + " swatch", swatch.name);
    }
}

NamedLook carryLook(const Graft& graft, NamedLook look) {
    const Dressing& from = graft.donor.dressing;
    for (NamedLook::Wear& wear : look.wear) {
        const SlotId slot = mapped(wear.slot, graft.slots);
        if (wear.item)
            wear.item = idNamed(graft.dressing.slots[slot.index()].items,
                                from.slots[wear.slot.index()].items[wear.item.index()].name);
        wear.slot = slot;
    }
    for (NamedLook::Dye& dye : look.dyes) {
        const RampId ramp = mapped(dye.ramp, graft.ramps);
        const std::string& swatch = from.ramps[dye.ramp.index()].swatches[dye.swatch.index()].name;
        dye = {mapped(dye.slot, graft.slots), ramp, idNamed(graft.dressing.ramps[ramp.index()].swatches, swatch)};
    }
    return look;
}

/// An add-on's default look speaks only for the slots and ramps that it brings.
void extendDefaultLook(Graft& graft, const NamedLook& look) {
    NamedLook& standard = graft.dressing.looks[findOrAdd(graft.dressing.looks, look.name).index()];
    for (const NamedLook::Wear& wear : look.wear)
        if (wear.slot.index() >= graft.host.dressing.slots.size()) standard.wear.push_back(wear);
    for (const NamedLook::Dye& dye : look.dyes)
        if (dye.ramp.index() >= graft.host.dressing.ramps.size()) standard.dyes.push_back(dye);
}

}  // namespace

void graftDressing(Graft& graft) {
    const Dressing& donated = graft.donor.dressing;
    for (const Slot& slot : donated.slots) graft.slots.push_back(findOrAdd(graft.dressing.slots, slot.name));
    for (std::size_t i = 0; i < donated.slots.size(); ++i) graftItems(graft, donated.slots[i], graft.slots[i]);
    for (const Ramp& ramp : donated.ramps) graftRamp(graft, ramp);

    for (const NamedLook& own : donated.looks) {
        const NamedLook look = carryLook(graft, own);
        const Id<NamedLook> known = idNamed(graft.dressing.looks, look.name);
        if (look.name == "default")
            extendDefaultLook(graft, look);
        else if (!known)
            graft.dressing.looks.push_back(look);
        else if (graft.dressing.looks[known.index()] != look)
            graft.reportClash("look", look.name);
    }
}

}  // namespace celdye::detail
