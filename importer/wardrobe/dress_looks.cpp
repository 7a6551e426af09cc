#include "importer/wardrobe/dress.hpp"

namespace celdye::detail {
namespace {

std::optional<NamedLook::Wear> wearOf(const Wardrobe::Pair& rule, const Dressing& dressing, const DressingNames& names,
                                      Complaints& complaints) {
    const SlotId slot = lookUp(dressing.slots, names.slots, "slot", rule.key.text, rule.key, complaints);
    if (!slot) return std::nullopt;
    if (rule.value.text == "none") return NamedLook::Wear{slot};
    const ItemId item = lookUp(dressing.slots[slot.index()].items, names.items[slot.index()], "item", rule.value.text,
                               rule.value, complaints);
    return item ? std::optional{NamedLook::Wear{slot, item}} : std::nullopt;
}

std::optional<NamedLook::Dye> dyeOf(const Wardrobe::Pair& rule, const Dressing& dressing, const DressingNames& names,
                                    Complaints& complaints) {
    std::string_view name = rule.key.text;
    NamedLook::Dye dye;
    const std::size_t dot = name.rfind('.');
    if (dot != std::string_view::npos && !names.ramps.find(name)) {
        dye.slot = lookUp(dressing.slots, names.slots, "slot", name.substr(0, dot), rule.key, complaints);
        if (!dye.slot) return std::nullopt;
        name.remove_prefix(dot + 1);
    }
    dye.ramp = lookUp(dressing.ramps, names.ramps, "ramp", name, rule.key, complaints);
    if (!dye.ramp) return std::nullopt;
    dye.swatch = lookUp(dressing.ramps[dye.ramp.index()].swatches, names.swatches[dye.ramp.index()], "swatch",
                        rule.value.text, rule.value, complaints);
    return dye.swatch ? std::optional{dye} : std::nullopt;
}

}  // namespace

void addLooks(Dressing& dressing, const Wardrobe& wardrobe, Complaints& complaints) {
    const DressingNames names{dressing};
    for (const Wardrobe::LookRule& rule : wardrobe.looks) {
        NamedLook look{rule.name.text};
        for (const Wardrobe::Pair& pair : rule.wear)
            if (const auto wear = wearOf(pair, dressing, names, complaints)) look.wear.push_back(*wear);
        for (const Wardrobe::Pair& pair : rule.dyes)
            if (const auto dye = dyeOf(pair, dressing, names, complaints)) look.dyes.push_back(*dye);
        dressing.looks.push_back(std::move(look));
    }
}

}  // namespace celdye::detail
