#include "tools/studio/model/recolored.hpp"

#include "runtime/look/look_data.hpp"

#include <algorithm>

namespace celdye::studio {
namespace {

std::span<const detail::Palette::RampEntry> mainRampEntries(const Asset& asset) {
    if (asset.palette().empty()) return {};
    return asset.data().art.palettes.front().rampEntries;
}

}  // namespace

std::vector<std::size_t> entriesOf(const Asset& asset, RampId ramp) {
    std::vector<std::size_t> entries;
    for (const auto& step : mainRampEntries(asset))
        if (step.ramp == ramp) entries.push_back(step.entry);
    return entries;
}

bool rampHolds(const Asset& asset, RampId ramp, std::span<const std::size_t> entries) {
    const std::vector<std::size_t> own = entriesOf(asset, ramp);
    return std::ranges::all_of(entries, [&](std::size_t entry) { return std::ranges::count(own, entry) != 0; });
}

std::vector<Color> withEntryColors(std::vector<Color> steps, const Asset& asset, RampId ramp,
                                   const EntryColors& colors) {
    for (const auto& step : mainRampEntries(asset))
        if (step.ramp == ramp && colors.contains(step.entry)) steps[step.step] = colors.at(step.entry);
    return steps;
}

Look recolored(const Look& look, const EntryColors& colors) {
    if (colors.empty()) return look;
    const Asset& asset = *look.asset();
    std::vector<Color> palette{asset.palette().begin(), asset.palette().end()};
    for (const auto& [entry, color] : colors)
        if (entry < palette.size()) palette[entry] = color;

    Look result = look.withPalette(palette);
    for (const detail::Dye& dye : look.data().choices.dyes) {
        const DyeTarget target{dye.slot, dye.ramp};
        result = result.dyed(target, withEntryColors(look.colors(target), asset, dye.ramp, colors));
    }
    return result;
}

Look highlighted(const Look& look, std::span<const std::size_t> entries) {
    constexpr Color loud{255, 40, 220};
    EntryColors colors;
    for (const Color color : look.palette()) {
        const auto grey = static_cast<std::uint8_t>(60 + (color.r + color.g + color.b) / 8);
        colors.emplace(colors.size(), Color{grey, grey, grey, color.a});
    }
    for (const std::size_t entry : entries) colors[entry] = loud;
    return recolored(look, colors);
}

std::optional<std::size_t> entryOf(const Character& character, const Hit& hit) {
    const detail::AssetData& data = character.asset()->data();
    if (!hit.paletteIndex || *hit.paletteIndex >= character.asset()->palette().size()) return std::nullopt;
    const detail::Cel* cel = detail::findCel(data.frame(character.frame()), hit.layer);
    if (cel != nullptr && cel->palette && !data.art.palettes[cel->palette.index()].main) return std::nullopt;
    return *hit.paletteIndex;
}

}  // namespace celdye::studio
