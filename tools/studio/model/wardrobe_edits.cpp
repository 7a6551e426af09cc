#include "tools/studio/model/wardrobe_edits.hpp"

#include "runtime/look/look_data.hpp"
#include "runtime/support/text.hpp"
#include "tools/studio/model/palette_commands.hpp"

#include <algorithm>
#include <set>
#include <utility>

namespace celdye::studio {
namespace {

using detail::Json;

Json colorList(std::span<const Color> colors) {
    Json::Array list;
    for (const Color color : colors) list.emplace_back(shortHex(color));
    return list;
}

std::string unusedSwatchName(const Ramp& ramp, const std::string& wanted) {
    std::string name = wanted;
    for (int number = 2; std::ranges::count(ramp.swatches, name, &Swatch::name) != 0; ++number)
        name = detail::concat(wanted, " ", number);
    return name;
}

void addWearEdits(std::vector<JsonEdit>& edits, const Look& look, const Look& stored, const std::string& name) {
    const std::span<const Slot> slots = look.asset()->slots();
    for (std::size_t i = 0; i < slots.size(); ++i) {
        // `worn` cannot tell a slot that shows several items from one that shows just the topmost of them.
        if (look.data().choices.outfit.worn[i] == stored.data().choices.outfit.worn[i]) continue;
        const ItemId item = look.worn(SlotId{i});
        edits.push_back({{"looks", name, "wear", slots[i].name}, item ? slots[i].items[item.index()].name : "none"});
    }
}

std::set<std::pair<SlotId, RampId>> dyesThatDiffer(const Look& look, const Look& stored) {
    std::set<std::pair<SlotId, RampId>> places;
    for (const auto& [one, other] : {std::pair{&look, &stored}, std::pair{&stored, &look}})
        for (const detail::Dye& dye : one->data().choices.dyes)
            if (std::ranges::count(other->data().choices.dyes, dye) == 0) places.emplace(dye.slot, dye.ramp);
    return places;
}

void addDyeEdits(std::vector<JsonEdit>& edits, const Look& look, const Look& stored, const std::string& name) {
    const Asset& asset = *look.asset();
    for (const auto& [slot, rampId] : dyesThatDiffer(look, stored)) {
        const Ramp& ramp = asset.ramp(rampId);
        const std::string slotName = slot ? asset.slot(slot).name : "";
        const std::vector<Color> colors = look.colors({slot, rampId});
        const SwatchId chosen = look.swatch({slot, rampId});
        const auto known =
            chosen ? ramp.swatches.begin() + chosen.index() : std::ranges::find(ramp.swatches, colors, &Swatch::colors);

        const bool isNew = known == ramp.swatches.end();
        const std::string swatch = isNew ? unusedSwatchName(ramp, slot ? name + " " += slotName : name) : known->name;
        if (isNew) edits.push_back(editForSwatch(ramp, swatch, colors));
        edits.push_back({{"looks", name, "dye", slot ? slotName + "." + ramp.name : ramp.name}, swatch});
    }
}

}  // namespace

std::vector<JsonEdit> editsForLook(const Look& look, const std::string& name) {
    const bool known = hasLook(*look.asset(), name);
    const Look stored{look.asset(), known ? name : "default"};
    std::vector<JsonEdit> edits;
    addWearEdits(edits, look, stored, name);
    addDyeEdits(edits, look, stored, name);
    if (edits.empty() && !known) edits.push_back({{"looks", name}, Json::Object{}});
    return edits;
}

JsonEdit editForRamp(const Asset& asset, const std::string& name, std::span<const std::size_t> entries) {
    std::vector<Color> colors;
    bool ambiguous = false;
    for (const std::size_t entry : entries) {
        const Color color = colors.emplace_back(asset.palette()[entry]);
        const auto isTwin = [color](Color it) { return it.a != 0 && Color{it.r, it.g, it.b, color.a} == color; };
        ambiguous = ambiguous || std::ranges::count_if(asset.palette(), isTwin) > 1;
    }
    // Colours suit RGB and indexed art alike. Only indexed art has two entries of one colour, which need indices.
    if (ambiguous) return {{"ramps", name, "indices"}, Json::Array(entries.begin(), entries.end())};
    return {{"ramps", name, "colors"}, colorList(colors)};
}

JsonEdit editForSwatch(const Ramp& ramp, const std::string& name, std::span<const Color> colors) {
    return {{"ramps", ramp.name, "swatches", name}, colorList(colors)};
}

bool hasLook(const Asset& asset, const std::string& name) {
    return name == "default" || std::ranges::count(asset.looks(), name) != 0;
}

}  // namespace celdye::studio
