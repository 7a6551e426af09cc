#include <celdye/look.hpp>

#include "runtime/look/look_data.hpp"
#include "runtime/support/text.hpp"

#include <algorithm>

namespace celdye {
namespace {

using detail::Dye;
using detail::LookChoices;

/// A slot that the source shows one whole item in, or none, is the same as one that a game has dressed so.
std::optional<ItemId> wornInSource(const detail::AssetData& asset, const Slot& slot) {
    ItemId worn;
    for (std::size_t i = 0; i < slot.items.size(); ++i) {
        const std::vector<LayerId>& layers = slot.items[i].layers;
        const auto visible = [&](LayerId layer) { return detail::visibleInSource(asset, layer); };
        if (std::ranges::none_of(layers, visible)) continue;
        if (worn || !std::ranges::all_of(layers, visible)) return std::nullopt;
        worn = ItemId{i};
    }
    return worn;
}

bool applyNamedLook(LookChoices& choices, const detail::AssetData& asset, std::string_view name) {
    const Id<detail::NamedLook> id = asset.names.looks.find(name);
    if (!id) return false;
    const detail::NamedLook& look = asset.dressing.looks[id.index()];
    if (look.body) choices.outfit.body = look.body;
    for (const auto& wear : look.wear) choices.outfit.worn[wear.slot.index()] = wear.item;
    for (const auto& dye : look.dyes) choices.setDye({dye.slot, dye.ramp, dye.swatch});
    return true;
}

std::shared_ptr<const detail::LookData> namedLook(AssetPtr asset, std::string_view name) {
    if (!asset) throw Error("a look or character needs an asset, and was given a null pointer");
    const detail::AssetData& data = asset->data();
    LookChoices choices;
    for (const Slot& slot : data.dressing.slots) choices.outfit.worn.push_back(wornInSource(data, slot));
    applyNamedLook(choices, data, "default");
    if (name != "default" && !applyNamedLook(choices, data, name))
        throw detail::unknownName("look", name, asset->looks(), std::identity{});
    return std::make_shared<const detail::LookData>(std::move(asset), std::move(choices));
}

/// A dye with no colours yet. Slots and ramps may have dots in their own names, so each dot is tried.
Dye aimDye(const Asset& asset, DyeTarget target) {
    if (target.slot) return {asset.slotId(target.slot), asset.rampId(target.ramp)};
    const std::string_view name = target.ramp.name();
    std::size_t dot = name.find('.');
    if (dot == std::string_view::npos || asset.findRamp(name)) return {{}, asset.rampId(target.ramp)};
    while (!asset.findRamp(name.substr(dot + 1)) && dot != name.rfind('.')) dot = name.find('.', dot + 1);
    return {asset.slotId(name.substr(0, dot)), asset.rampId(name.substr(dot + 1))};
}

/// A ramp's colours under a replaced palette.
std::vector<Color> undyedColors(const detail::AssetData& asset, const std::vector<Color>& replaced, RampId ramp) {
    std::vector<Color> colors = asset.dressing.ramps[ramp.index()].colors;
    if (replaced.empty()) return colors;
    const LookChoices choices{{}, {}, replaced};
    // The main palette is the first, and has the last word.
    for (auto palette = asset.art.palettes.rbegin(); palette != asset.art.palettes.rend(); ++palette) {
        if (std::ranges::count(palette->rampEntries, ramp, &detail::Palette::RampEntry::ramp) == 0) continue;
        const std::vector<Color> drawn = detail::dyePalette(*palette, {}, choices, asset);
        for (const detail::Palette::RampEntry& entry : palette->rampEntries)
            if (entry.ramp == ramp && entry.step < colors.size()) colors[entry.step] = drawn[entry.entry];
    }
    return colors;
}

}  // namespace

Look::Look(AssetPtr asset, std::string_view name) : data_(namedLook(std::move(asset), name)) {}

Look::Look(AssetPtr asset, LookChoices choices)
    : data_(std::make_shared<const detail::LookData>(std::move(asset), std::move(choices))) {}

Look Look::withBody(Ref<Body> body) const {
    LookChoices choices = data_->choices;
    choices.outfit.body = asset()->bodyId(body);
    return {asset(), std::move(choices)};
}

Look Look::wearing(Ref<Slot> slot, Ref<Item> item) const {
    const SlotId slotId = asset()->slotId(slot);
    const bool empties = !item || (item.name() == "none" && !asset()->findItem(slotId, "none"));
    const ItemId itemId = empties ? ItemId{} : asset()->itemId(slotId, item);
    if (data_->choices.outfit.worn[slotId.index()] == itemId) return *this;
    LookChoices choices = data_->choices;
    choices.outfit.worn[slotId.index()] = itemId;
    return {asset(), std::move(choices)};
}

Look Look::previewing(Ref<Slot> slot, Ref<Item> item) const {
    const SlotId wanted = asset()->slotId(slot);
    Look look = wearing(wanted, item);
    for (const auto& [other, worn] : choices().worn) {
        const Item& over = asset()->slot(other).items[worn.index()];
        const bool covers =
            std::ranges::count(over.hides, wanted) + std::ranges::count(over.masks, wanted, &Item::Mask::slot) > 0;
        if (covers && other != wanted) look = look.wearing(other, ItemId{});
    }
    return look;
}

Look Look::dyed(DyeTarget target, Ref<Swatch> swatch) const {
    Dye dye = aimDye(*asset(), target);
    dye.swatch = asset()->swatchId(dye.ramp, swatch);
    if (const Dye* present = data_->choices.dyeFor(dye.slot, dye.ramp); present != nullptr && *present == dye)
        return *this;
    LookChoices choices = data_->choices;
    choices.setDye(std::move(dye));
    return {asset(), std::move(choices)};
}

Look Look::dyed(DyeTarget target, std::span<const Color> colors) const {
    Dye dye = aimDye(*asset(), target);
    const Ramp& ramp = asset()->ramp(dye.ramp);
    if (colors.size() != ramp.colors.size())
        throw Error(detail::concat("the ramp ", detail::quote(ramp.name), " has ", ramp.colors.size(),
                                   " colours, but was given ", colors.size()));
    dye.custom.assign(colors.begin(), colors.end());
    LookChoices choices = data_->choices;
    choices.setDye(std::move(dye));
    return {asset(), std::move(choices)};
}

Look Look::dyed(DyeTarget target, AnyColor picked) const {
    return dyed(target, shadeRamp(asset()->ramp(aimDye(*asset(), target).ramp).colors, picked));
}

Look Look::undyed(DyeTarget target) const {
    const Dye aim = aimDye(*asset(), target);
    LookChoices choices = data_->choices;
    std::erase_if(choices.dyes, [&](const Dye& dye) { return dye.slot == aim.slot && dye.ramp == aim.ramp; });
    return {asset(), std::move(choices)};
}

Look Look::withPalette(std::span<const Color> colors) const {
    // `palette()` leaves out the dyes of one slot, so nothing in `colors` can stand for them.
    LookChoices choices = data_->choices;
    std::erase_if(choices.dyes, [](const Dye& dye) { return !dye.slot; });
    choices.palette.assign(colors.begin(), colors.end());
    return {asset(), std::move(choices)};
}

Look Look::recolored(const std::function<Color(Color)>& change) const {
    const auto changed = [&](std::vector<Color> colors) {
        for (Color& color : colors) {
            const Color given = change(color);
            color = {given.r, given.g, given.b, color.a};
        }
        return colors;
    };
    LookChoices choices = data_->inEffect();
    choices.palette = changed(withPalette(choices.palette).palette());
    for (Dye& dye : choices.dyes) dye = {dye.slot, dye.ramp, {}, changed(colors({dye.slot, dye.ramp}))};
    return {asset(), std::move(choices)};
}

Look Look::graded(Grade grade) const {
    if (grade == data_->choices.grade) return *this;
    LookChoices choices = data_->choices;
    choices.grade = std::move(grade);
    return {asset(), std::move(choices)};
}

const Grade& Look::grade() const noexcept { return data_->choices.grade; }

Look Look::showing(Ref<Layer> layer, bool visible) const {
    LookChoices choices = data_->choices;
    choices.outfit.eyes[asset()->layerId(layer)] = visible;
    return {asset(), std::move(choices)};
}

Look Look::showingOnly(std::span<const LayerId> layers) const {
    LookChoices choices = data_->choices;
    choices.outfit.only.clear();
    for (const LayerId layer : layers) choices.outfit.only.push_back(asset()->layerId(layer));
    std::ranges::sort(choices.outfit.only);
    return {asset(), std::move(choices)};
}

Look Look::swapping(Ref<Layer> layer, Ref<Layer> source) const {
    const LayerId layerId = asset()->layerId(layer);
    const LayerId sourceId = asset()->layerId(source);
    LookChoices choices = data_->choices;
    choices.outfit.swaps.erase(layerId);
    if (sourceId != layerId) choices.outfit.swaps.emplace(layerId, sourceId);
    return {asset(), std::move(choices)};
}

const AssetPtr& Look::asset() const noexcept { return data_->asset; }

Look::Choices Look::choices() const {
    Choices listed;
    for (std::size_t slot = 0; slot < asset()->slots().size(); ++slot)
        if (const ItemId item = worn(SlotId{slot})) listed.worn.push_back({SlotId{slot}, item});
    for (const Dye& dye : data_->choices.dyes) {
        const DyeTarget target{dye.slot, dye.ramp};
        listed.dyes.push_back({dye.slot, dye.ramp, swatch(target), colors(target)});
    }
    return listed;
}

BodyId Look::body() const noexcept { return asset()->bodies().empty() ? BodyId{} : data_->choices.outfit.body; }

ItemId Look::worn(Ref<Slot> slot) const {
    return detail::wornItem(asset()->data(), data_->choices.outfit, asset()->slotId(slot));
}

SwatchId Look::swatch(DyeTarget target) const {
    const Dye aim = aimDye(*asset(), target);
    const Dye* dye = data_->inEffect().dyeFor(aim.slot, aim.ramp);
    return dye != nullptr && dye->swatch ? SwatchId{dye->swatch.index(), aim.ramp} : SwatchId{};
}

std::vector<Color> Look::colors(DyeTarget target) const {
    const Dye aim = aimDye(*asset(), target);
    std::vector<Color> colors = undyedColors(asset()->data(), data_->choices.palette, aim.ramp);
    if (const Dye* dye = data_->inEffect().dyeFor(aim.slot, aim.ramp)) {
        const std::vector<Color>& given = detail::colorsOf(*dye, asset()->data().dressing);
        std::copy_n(given.begin(), std::min(given.size(), colors.size()), colors.begin());
    }
    return colors;
}

std::vector<Color> Look::palette() const {
    const detail::AssetData& data = asset()->data();
    if (data.art.palettes.empty()) return {};
    // A ramp that is limited to some layers is on their copy of the main palette alone.
    detail::Palette whole = data.art.palettes.front();
    for (const detail::Palette& copy : data.art.palettes)
        for (const detail::Palette::RampEntry& entry : copy.rampEntries)
            if (copy.main && entry.entry < whole.colors.size()) whole.rampEntries.push_back(entry);
    return detail::dyePalette(whole, {}, data_->inEffect(), data);
}

bool Look::shows(Ref<Layer> layer) const { return data_->outfit->shown.contains(asset()->layerId(layer)); }

std::size_t Look::hash() const noexcept { return static_cast<std::size_t>(data_->hash); }

bool Look::operator==(const Look& other) const noexcept {
    return data_ == other.data_ || (asset() == other.asset() && data_->choices == other.data_->choices);
}

}  // namespace celdye
