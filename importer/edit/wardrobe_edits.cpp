#include "importer/edit/edit.hpp"

#include "runtime/look/look_data.hpp"
#include "runtime/support/text.hpp"

#include <algorithm>
#include <set>
#include <utility>

namespace celdye::studio {
namespace {

using detail::Json;

Json colorList(std::span<const Color> colors) {
    Json::Array list;
    for (const Color color : colors) list.emplace_back(toShortHex(color));
    return list;
}

/// Where two looks differ.
struct Differences {
    std::set<SlotId> slots;
    std::set<std::pair<SlotId, RampId>> dyes;
    bool body = false;
};

Differences differencesBetween(const Look& look, const Look& stored) {
    Differences differences;
    differences.body = look.body() != stored.body();
    // `Look::worn` cannot tell a slot that shows several items from one that shows just the topmost of them.
    for (std::size_t i = 0; i < look.asset()->slots().size(); ++i)
        if (look.data().choices.outfit.worn[i] != stored.data().choices.outfit.worn[i]) differences.slots.emplace(i);
    for (const auto& [one, other] : {std::pair{&look, &stored}, std::pair{&stored, &look}})
        for (const detail::Dye& dye : one->data().choices.dyes)
            if (std::ranges::count(other->data().choices.dyes, dye) == 0) differences.dyes.emplace(dye.slot, dye.ramp);
    return differences;
}

void addPlacesOf(const detail::NamedLook& look, Differences& places) {
    places.body = places.body || look.body;
    for (const auto& wear : look.wear) places.slots.insert(wear.slot);
    for (const auto& dye : look.dyes) places.dyes.emplace(dye.slot, dye.ramp);
}

/// As `unusedName` makes them.
bool isNamedAfter(const std::string& name, const std::string& wanted) {
    return name == wanted || (name.starts_with(wanted + ' ') &&
                              name.find_first_not_of("0123456789", wanted.size() + 1) == std::string::npos);
}

/// Whether the stored look of this name has the swatch in this place, and no other look or place does.
bool hasSwatchToItself(const AssetPtr& asset, const std::string& name, const detail::NamedLook::Dye& place) {
    bool has = false;
    for (const detail::NamedLook& look : asset->data().dressing.looks) {
        for (const detail::NamedLook::Dye& dye : look.dyes) {
            if (dye.ramp != place.ramp || dye.swatch != place.swatch) continue;
            if (look.name != name || dye.slot != place.slot) return false;
            has = true;
        }
    }
    // The other looks start from `default`.
    const auto inherits = [&](const std::string& it) {
        return it != name && Look{asset, it}.swatch({place.slot, place.ramp}) == place.swatch;
    };
    return has && std::ranges::none_of(asset->looks(), inherits);
}

/// The swatch with the colours that a look has in one place, which is added if there is none. An empty one leaves the
/// ramp as drawn, and so still follows a palette.
std::string swatchFor(std::vector<JsonEdit>& edits, const Look& look, SlotId slot, RampId id, const std::string& name) {
    const Asset& asset = *look.asset();
    const Ramp& ramp = asset.ramp(id);
    const detail::Dye* dye = look.data().choices.dyeFor(slot, id);
    if (dye != nullptr && dye->swatch) return ramp.swatches[dye->swatch.index()].name;

    const std::vector<Color> colors = dye != nullptr ? dye->custom : std::vector<Color>{};
    if (const auto known = std::ranges::find(ramp.swatches, colors, &Swatch::colors); known != ramp.swatches.end())
        return known->name;
    const std::string wanted = dye == nullptr ? "as drawn"
                               : dye->slot    ? detail::concat(name, " ", asset.slot(slot).name)
                                              : name;
    const SwatchId stored = hasLook(asset, name) ? Look{look.asset(), name}.swatch({slot, id}) : SwatchId{};
    const bool adjusts = dye != nullptr && stored && isNamedAfter(ramp.swatches[stored.index()].name, wanted) &&
                         hasSwatchToItself(look.asset(), name, {slot, id, stored});
    std::string swatch = adjusts ? ramp.swatches[stored.index()].name : unusedName(ramp.swatches, wanted);
    edits.push_back(editForSwatch(ramp, swatch, colors));
    return swatch;
}

void addChoices(std::vector<JsonEdit>& edits, const Look& look, const Differences& places, const std::string& name) {
    const Asset& asset = *look.asset();
    if (places.body) edits.push_back({{"looks", name, "body"}, asset.bodies()[look.body().index()].name});
    for (const SlotId id : places.slots) {
        const Slot& slot = asset.slot(id);
        if (!look.data().choices.outfit.worn[id.index()])
            throw Error(detail::concat("the look ", detail::quote(name), " shows several items of ",
                                       detail::quote(slot.name), ", and would lose them"),
                        "Keep this look under a new name.");
        const ItemId item = look.worn(id);
        edits.push_back({{"looks", name, "wear", slot.name}, item ? slot.items[item.index()].name : "none"});
    }
    for (const auto& [slot, id] : places.dyes) {
        const std::string& ramp = asset.ramp(id).name;
        const std::string swatch = swatchFor(edits, look, slot, id, name);
        edits.push_back(
            {{"looks", name, "dye", slot ? detail::concat(asset.slot(slot).name, ".", ramp) : ramp}, swatch});
    }
}

}  // namespace

std::vector<JsonEdit> editsForLook(const Look& look, const std::string& name, std::string_view wardrobe) {
    const Json root = detail::parseJson(wardrobe);
    const Json* written = root.find("looks");
    const std::vector<detail::NamedLook>& named = look.asset()->data().dressing.looks;
    std::vector<JsonEdit> edits;
    // A look in the wardrobe takes the place of a pack's, so one that is not there yet is written whole.
    const auto write = [&](const Look& wanted, Differences places, const std::string& as) {
        if (places.slots.empty() && places.dyes.empty() && !places.body) return;
        const auto own = std::ranges::find(named, as, &detail::NamedLook::name);
        if (own != named.end() && (written == nullptr || written->find(as) == nullptr)) addPlacesOf(*own, places);
        addChoices(edits, wanted, places, as);
    };

    const bool known = hasLook(*look.asset(), name);
    const Differences changed = differencesBetween(look, Look{look.asset(), known ? name : "default"});
    write(look, changed, name);
    if (edits.empty() && !known) edits.push_back({{"looks", name}, Json::Object{}});
    if (name != "default") return edits;

    for (const detail::NamedLook& other : named) {
        if (other.name == name) continue;
        Differences inherited = changed;
        inherited.body = changed.body && !other.body;
        for (const auto& wear : other.wear) inherited.slots.erase(wear.slot);
        for (const auto& dye : other.dyes) inherited.dyes.erase({dye.slot, dye.ramp});
        write(Look{look.asset(), other.name}, std::move(inherited), other.name);
    }
    return edits;
}

JsonEdit editForRamp(std::span<const Color> palette, const std::string& name, std::span<const std::size_t> entries) {
    std::vector<std::size_t> steps{entries.begin(), entries.end()};
    std::ranges::stable_sort(steps, {}, [&](std::size_t entry) { return detail::toOklab(palette[entry]).lightness; });
    std::vector<Color> colors;
    bool ambiguous = false;
    for (const std::size_t entry : steps) {
        const Color color = colors.emplace_back(palette[entry]);
        const auto isTwin = [color](Color it) { return it.a != 0 && Color{it.r, it.g, it.b, color.a} == color; };
        ambiguous = ambiguous || std::ranges::count_if(palette, isTwin) > 1;
    }
    // Colours suit RGB and indexed art alike. Only indexed art has two entries of one colour, which need indices.
    if (ambiguous) return {{"ramps", name, "indices"}, Json::Array(steps.begin(), steps.end())};
    return {{"ramps", name, "colors"}, colorList(colors)};
}

JsonEdit editForSwatch(const Ramp& ramp, const std::string& name, std::span<const Color> colors) {
    return {{"ramps", ramp.name, "swatches", name}, colorList(colors)};
}

bool hasLook(const Asset& asset, const std::string& name) {
    return name == "default" || std::ranges::count(asset.looks(), name) != 0;
}

bool hasRamp(const Asset& asset, const std::string& name) {
    return std::ranges::count(asset.ramps(), name, &Ramp::name) != 0;
}

}  // namespace celdye::studio
