#include "tools/studio/model/recolored.hpp"

#include "importer/edit/edit.hpp"

#include <algorithm>

namespace celdye::studio {

std::vector<std::size_t> entriesOf(const Asset& asset, RampId ramp) {
    std::vector<std::size_t> entries;
    for (const auto& step : mainRampSteps(asset))
        if (step.ramp == ramp) entries.push_back(step.entry);
    return entries;
}

bool rampHolds(const Asset& asset, RampId ramp, std::span<const std::size_t> entries) {
    const std::vector<std::size_t> own = entriesOf(asset, ramp);
    return std::ranges::all_of(entries, [&](std::size_t entry) { return std::ranges::count(own, entry) != 0; });
}

std::vector<Color> rampColorsIn(const Look& look, RampId ramp, std::span<const Color> palette) {
    std::vector<Color> steps = look.colors(ramp);
    const std::vector<Color> own = look.palette();
    for (const auto& step : mainRampSteps(*look.asset()))
        if (step.ramp == ramp && palette[step.entry] != own[step.entry]) steps[step.step] = palette[step.entry];
    return steps;
}

Look withSteps(Look look, const StepEdits& edits) {
    for (const auto& [ramp, steps] : edits) {
        if (std::ranges::count(look.asset()->ramps(), ramp, &Ramp::name) == 0) continue;
        std::vector<Color> colors = look.colors(ramp);
        for (const auto& [step, color] : steps)
            if (step < colors.size()) colors[step] = color;
        look = look.dyed(ramp, colors);
    }
    return look;
}

Look highlighted(const Look& look, std::span<const std::size_t> entries) {
    constexpr Color loud{255, 40, 220};
    std::vector<Color> colors = look.palette();
    for (Color& color : colors) {
        const auto grey = static_cast<std::uint8_t>(60 + (color.r + color.g + color.b) / 8);
        color = {grey, grey, grey, color.a};
    }
    for (const std::size_t entry : entries)
        if (entry < colors.size()) colors[entry] = loud;
    Look result = look.withPalette(colors);
    for (const Look::Choices::Dye& dye : result.choices().dyes) result = result.undyed({dye.slot, dye.ramp});
    return result;
}

}  // namespace celdye::studio
