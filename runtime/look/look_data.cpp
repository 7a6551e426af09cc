#include "runtime/look/look_data.hpp"

#include <algorithm>
#include <utility>

namespace celdye::detail {
namespace {

std::pair<SlotId, RampId> placeOf(const Dye& dye) { return {dye.slot, dye.ramp}; }

std::uint64_t hashOf(const LookChoices& choices) {
    Hasher hasher;
    hasher.add(choices.outfit.hash()).addAll<Color>(choices.palette).add(choices.grade.hash());
    for (const Dye& dye : choices.dyes)
        hasher.add(dye.slot.index()).add(dye.ramp.index()).add(dye.swatch.index()).addAll<Color>(dye.custom);
    return hasher.value();
}

/// An opaque colour keeps the art's alpha.
void paint(Color& entry, Color color) { entry = {color.r, color.g, color.b, color.a == 255 ? entry.a : color.a}; }

/// `given` goes by the main palette's indices, and another file can keep the same colours in another order.
void replaceEntries(std::span<Color> colors, std::span<const Color> main, std::span<const Color> given) {
    for (std::size_t i = 0; i < colors.size(); ++i) {
        const auto isSame = [own = colors[i]](Color it) {
            return it.r == own.r && it.g == own.g && it.b == own.b && (it.a == 0) == (own.a == 0);
        };
        const std::size_t entry =
            i < main.size() && isSame(main[i]) ? i : std::ranges::find_if(main, isSame) - main.begin();
        if (entry < std::min(main.size(), given.size())) paint(colors[i], given[entry]);
    }
}

/// The follower's swatch of the same name, or else the leader's colours, shaded afresh if their number differs.
Dye followDye(const Dye& led, RampId follower, const AssetData& asset) {
    Dye dye{led.slot, follower};
    if (led.swatch) {
        const Swatch& swatch = asset.dressing.ramps[led.ramp.index()].swatches[led.swatch.index()];
        dye.swatch = asset.names.swatches[follower.index()].find(swatch.name);
        if (dye.swatch) return dye;
    }
    const std::vector<Color>& own = asset.dressing.ramps[follower.index()].colors;
    dye.custom = colorsOf(led, asset.dressing);
    if (!dye.custom.empty() && dye.custom.size() != own.size())
        dye.custom = shadeRamp(own, dye.custom[dye.custom.size() / 2]);
    return dye;
}

std::unique_ptr<const LookChoices> tieDyes(const LookChoices& choices, const AssetData& asset) {
    if (asset.rules.leaders.empty()) return nullptr;
    auto tied = std::make_unique<LookChoices>(choices);
    for (const auto& [follower, leader] : asset.rules.leaders)
        for (const Dye& dye : choices.dyes)
            if (dye.ramp == leader && choices.dyeFor(dye.slot, follower) == nullptr)
                tied->setDye(followDye(dye, follower, asset));
    return tied;
}

}  // namespace

void LookChoices::setDye(Dye dye) {
    const auto place = std::ranges::lower_bound(dyes, placeOf(dye), {}, placeOf);
    if (place != dyes.end() && placeOf(*place) == placeOf(dye))
        *place = std::move(dye);
    else
        dyes.insert(place, std::move(dye));
}

const Dye* LookChoices::dyeFor(SlotId slot, RampId ramp) const noexcept {
    // Dyes for every slot sort last, so a slot's own is found first.
    const auto found =
        std::ranges::find_if(dyes, [&](const Dye& dye) { return dye.ramp == ramp && (dye.slot == slot || !dye.slot); });
    return found == dyes.end() ? nullptr : &*found;
}

const std::vector<Color>& colorsOf(const Dye& dye, const Dressing& dressing) noexcept {
    return dye.swatch ? dressing.ramps[dye.ramp.index()].swatches[dye.swatch.index()].colors : dye.custom;
}

std::vector<Color> dyePalette(const Palette& palette, SlotId slot, const LookChoices& choices, const AssetData& asset) {
    std::vector<Color> colors = palette.colors;
    if (!choices.palette.empty()) replaceEntries(colors, asset.art.palettes.front().colors, choices.palette);
    RampId ramp;
    std::span<const Color> dyed;
    for (const Palette::RampEntry& entry : palette.rampEntries) {
        if (std::exchange(ramp, entry.ramp) != entry.ramp) {
            const Dye* dye = choices.dyeFor(slot, ramp);
            dyed = dye != nullptr ? colorsOf(*dye, asset.dressing) : std::span<const Color>{};
        }
        if (entry.step < dyed.size()) paint(colors[entry.entry], dyed[entry.step]);
    }
    return colors;
}

LookData::LookData(AssetPtr ofAsset, LookChoices made)
    : outfit(outfitFor(ofAsset->data(), made.outfit)),
      asset(std::move(ofAsset)),
      choices(std::move(made)),
      tied(tieDyes(choices, asset->data())),
      hash(hashOf(choices)) {
    const AssetData& data = asset->data();
    palettes.reserve(data.undyedPalettes.size());
    for (const DyedPalette& undyed : data.undyedPalettes) palettes.push_back(&undyed);
    for (const PaletteId id : outfit->palettes) {
        const Palette& source = data.art.palettes[id.index()];
        std::vector<Color> colors = gradeAll(dyePalette(source, source.slot, inEffect(), data), choices.grade);
        // An asset can have a palette for each frame, and those that no dye reaches need no copy.
        if (!firstOwnPalette || colors == firstOwnPalette->interned->colors || colors != source.colors)
            palettes[id.index()] = own(std::move(colors));
    }
    if (choices.grade) directGrade = std::make_unique<const DyedPalette>(choices.grade);
    table = outfit->table();
    stacks = outfit->stacks;
    plain = stacks && outfit->erasers.empty();
    const auto isFirst = [this](PaletteId id) { return palette(id) == &*firstOwnPalette; };
    if (firstOwnPalette && std::ranges::all_of(outfit->palettes, isFirst)) solePalette = &*firstOwnPalette;
}

const DyedPalette* LookData::own(std::vector<Color> colors) {
    if (!firstOwnPalette) return &firstOwnPalette.emplace(std::move(colors));
    const auto hasThem = [&](const DyedPalette& owned) { return owned.interned->colors == colors; };
    if (hasThem(*firstOwnPalette)) return &*firstOwnPalette;
    const auto equal = std::ranges::find_if(otherOwnPalettes, hasThem);
    return equal != otherOwnPalettes.end() ? &*equal : &otherOwnPalettes.emplace_front(std::move(colors));
}

}  // namespace celdye::detail
