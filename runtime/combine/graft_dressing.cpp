#include "runtime/combine/graft.hpp"

#include <algorithm>

namespace celdye::detail {
namespace {

/// `known`, or if that is nothing, a new and empty thing of that name.
template <typename Thing>
Id<Thing> knownOrNew(Id<Thing> known, std::vector<Thing>& things, const std::string& name) {
    if (known) return known;
    things.push_back({.name = name});
    return Id<Thing>{things.size() - 1};
}

/// The host's item of a slot or swatch of a ramp, whether or not that is the host's.
template <typename Thing, typename Owner>
Id<Thing> hostsOwn(const std::vector<NameIndex<Thing>>& names, Id<Owner> owner, std::string_view name) {
    return owner.index() < names.size() ? names[owner.index()].find(name) : Id<Thing>{};
}

/// Returns where each went.
std::vector<ItemId> graftItems(Graft& graft, const Slot& donated, SlotId id) {
    std::vector<ItemId> places;
    const bool slotIsNew = id.index() >= graft.host.dressing.slots.size();
    std::vector<Item>& items = graft.dressing.slots[id.index()].items;
    for (Item item : donated.items) {
        // An add-on that only draws a known item in new clips is no clash; drawing over it is reported with the cels.
        const ItemId known = hostsOwn(graft.host.names.items, id, item.name);
        places.push_back(known ? known : ItemId{items.size()});
        if (known) continue;
        for (LayerId& layer : item.layers) {
            layer = mapped(layer, graft.layers);
            if (!slotIsNew) graft.art.layers[layer.index()].visible = false;
        }
        for (SlotId& hidden : item.hides) hidden = mapped(hidden, graft.slots);
        for (Item::Mask& mask : item.masks) mask = {mapped(mask.slot, graft.slots), mapped(mask.layer, graft.layers)};
        items.push_back(std::move(item));
    }
    return places;
}

/// Returns where each swatch went.
std::vector<SwatchId> graftRamp(Graft& graft, const Ramp& donated) {
    std::vector<SwatchId> places;
    graft.ramps.push_back(knownOrNew(graft.host.names.ramps.find(donated.name), graft.dressing.ramps, donated.name));
    Ramp& ramp = graft.dressing.ramps[graft.ramps.back().index()];
    if (ramp.colors.empty()) ramp = {donated.name, donated.colors, ramp.swatches, donated.follows, donated.aliases};
    for (const Swatch& swatch : donated.swatches) {
        const SwatchId known = hostsOwn(graft.host.names.swatches, graft.ramps.back(), swatch.name);
        places.push_back(known ? known : SwatchId{ramp.swatches.size()});
        if (!known)
            ramp.swatches.push_back(swatch);
        else if (ramp.swatches[known.index()].colors != swatch.colors)
            graft.reportClash(ramp.name + " swatch", swatch.name);
    }
    return places;
}

/// By the donor's slots and ramps.
struct ChoicePlaces {
    std::vector<std::vector<ItemId>> items;
    std::vector<std::vector<SwatchId>> swatches;
    std::vector<BodyId> bodies;
};

NamedLook carryLook(const Graft& graft, const ChoicePlaces& places, NamedLook look) {
    look.body = mapped(look.body, places.bodies);
    for (NamedLook::Wear& wear : look.wear)
        wear = {mapped(wear.slot, graft.slots), mapped(wear.item, places.items[wear.slot.index()])};
    for (NamedLook::Dye& dye : look.dyes)
        dye = {mapped(dye.slot, graft.slots), mapped(dye.ramp, graft.ramps),
               mapped(dye.swatch, places.swatches[dye.ramp.index()])};
    return look;
}

/// An add-on's default look speaks only for the slots and ramps that it brings.
void extendDefaultLook(Graft& graft, const NamedLook& look) {
    NamedLook& standard =
        graft.dressing
            .looks[knownOrNew(graft.host.names.looks.find(look.name), graft.dressing.looks, look.name).index()];
    for (const NamedLook::Wear& wear : look.wear)
        if (wear.slot.index() >= graft.host.dressing.slots.size()) standard.wear.push_back(wear);
    for (const NamedLook::Dye& dye : look.dyes)
        if (dye.ramp.index() >= graft.host.dressing.ramps.size()) standard.dyes.push_back(dye);
}

}  // namespace

void graftDressing(Graft& graft) {
    const Dressing& donated = graft.donor.dressing;
    for (const Slot& slot : donated.slots)
        graft.slots.push_back(knownOrNew(graft.host.names.slots.find(slot.name), graft.dressing.slots, slot.name));
    ChoicePlaces places;
    for (const Body& body : donated.bodies)
        places.bodies.push_back(knownOrNew(graft.host.names.bodies.find(body.name), graft.dressing.bodies, body.name));
    for (std::size_t i = 0; i < donated.slots.size(); ++i)
        places.items.push_back(graftItems(graft, donated.slots[i], graft.slots[i]));
    for (const Ramp& ramp : donated.ramps) places.swatches.push_back(graftRamp(graft, ramp));

    for (const NamedLook& own : donated.looks) {
        const NamedLook look = carryLook(graft, places, own);
        const Id<NamedLook> known = graft.host.names.looks.find(look.name);
        if (look.name == "default")
            extendDefaultLook(graft, look);
        else if (!known)
            graft.dressing.looks.push_back(look);
        else if (graft.dressing.looks[known.index()] != look)
            graft.reportClash("look", look.name);
    }
}

}  // namespace celdye::detail
