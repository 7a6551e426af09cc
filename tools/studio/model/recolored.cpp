#include "tools/studio/model/recolored.hpp"

#include "importer/edit/edit.hpp"

#include <algorithm>
#include <numeric>

namespace celdye::studio {

std::vector<std::size_t> entriesOf(std::span<const RampStep> steps, RampId ramp) {
    std::vector<std::size_t> entries;
    for (const auto& step : steps)
        if (step.ramp == ramp) entries.push_back(step.entry);
    return entries;
}

bool rampHolds(std::span<const RampStep> steps, RampId ramp, std::span<const std::size_t> entries) {
    const std::vector<std::size_t> own = entriesOf(steps, ramp);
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
        if (!hasRamp(*look.asset(), ramp)) continue;
        std::vector<Color> colors = look.colors(ramp);
        for (const auto& [step, color] : steps)
            if (step < colors.size()) colors[step] = color;
        look = look.dyed(ramp, colors);
    }
    return look;
}

std::vector<Color> inOrderOfLight(std::vector<Color> colors, std::span<const Color> ramp) {
    const auto lightness = [](Color color) { return detail::toOklab(color).lightness; };
    std::vector<std::size_t> steps(ramp.size());
    std::iota(steps.begin(), steps.end(), std::size_t{0});
    std::ranges::stable_sort(steps, {}, [&](std::size_t step) { return lightness(ramp[step]); });
    std::ranges::stable_sort(colors, {}, lightness);
    std::vector<Color> placed(ramp.size());
    for (std::size_t rank = 0; rank < steps.size(); ++rank) placed[steps[rank]] = colors.at(rank);
    return placed;
}

Look dyedTo(Look look, const OtherPalette& palette, std::span<const Color> before, std::span<const Color> after) {
    const SlotId slot = look.asset()->findSlot(palette.slot);
    const std::vector<Look::Choices::Dye> dyes = look.choices().dyes;
    std::map<RampId, std::vector<Color>> ramps;
    for (std::size_t entry = 0; entry < std::min(before.size(), after.size()); ++entry) {
        if (before[entry] == after[entry]) continue;
        const auto step = std::ranges::find(palette.steps.rbegin(), palette.steps.rend(), entry, &RampStep::entry);
        if (step == palette.steps.rend())
            throw Error(detail::concat("entry ", entry, " is in no ramp, and only ramps change this palette"),
                        "Select it, and click New ramp first.");
        const auto [ramp, isNew] = ramps.try_emplace(step->ramp);
        if (isNew) ramp->second = look.colors({slot, step->ramp});
        ramp->second.at(step->step) = after[entry];
    }
    for (const auto& ramp : ramps) {
        const auto isSlotsOwn = [&](const Look::Choices::Dye& dye) {
            return dye.slot == slot && dye.ramp == ramp.first;
        };
        look = look.dyed({std::ranges::any_of(dyes, isSlotsOwn) ? slot : SlotId{}, ramp.first}, ramp.second);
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
