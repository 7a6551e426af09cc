#include "importer/build/init/propose_ramps.hpp"

#include "importer/base/image/color_tally.hpp"
#include "runtime/color/oklab.hpp"
#include "runtime/support/text.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <map>
#include <numbers>
#include <set>

namespace celdye::detail {
namespace {

// Distances in Oklab between one shade and the next.
constexpr float widestTintStep = 0.11F;
constexpr float widestTintStepUnordered = 0.055F;
constexpr float smallestLightStep = 0.02F;
constexpr float largestLightStep = 0.3F;
constexpr float greyChroma = 0.04F;
constexpr std::size_t mostColorsConsidered = 1024;

struct Shade {
    Color color;
    Oklab lab;
    std::uint8_t index = 0;
};

using Shades = std::vector<Shade>;

/// Each opaque colour that some pixel has, once for each of its places in a palette. Sorted by index.
Shades shadesInUse(const Art& art, bool mainOnly) {
    std::set<std::pair<ImageId, PaletteId>> shown;
    for (const Frame& frame : art.frames)
        for (const Cel& cel : frame.cels)
            if (cel.image && cel.palette && (!mainOnly || art.palettes[cel.palette.index()].main))
                shown.emplace(cel.image, cel.palette);

    std::map<std::uint32_t, Shade> shades;
    for (const auto& [image, palette] : shown) {
        const std::vector<std::uint8_t>& bytes = art.images[image.index()].bytes;
        const std::vector<Color>& colors = art.palettes[palette.index()].colors;
        std::array<bool, 256> used{};
        for (std::size_t i = 0; i < bytes.size(); i += 2) used[bytes[i]] |= bytes[i + 1] != 0;
        for (std::size_t entry = 0; entry < colors.size() && shades.size() < mostColorsConsidered; ++entry)
            if (used[entry] && colors[entry].a == 255)
                shades.try_emplace(mainOnly ? static_cast<std::uint32_t>(entry) : rgbKey(colors[entry]),
                                   Shade{colors[entry], toOklab(colors[entry]), static_cast<std::uint8_t>(entry)});
    }
    Shades all;
    for (const auto& [key, shade] : shades) all.push_back(shade);
    return all;
}

float tintDistance(const Shade& a, const Shade& b) noexcept { return std::hypot(a.lab.a - b.lab.a, a.lab.b - b.lab.b); }

/// A ramp gets steadily lighter or darker, and its tint changes little at each step.
bool continues(const Shades& ramp, const Shade& next, float widestStep) noexcept {
    const float step = next.lab.lightness - ramp.back().lab.lightness;
    const float soFar = ramp.back().lab.lightness - ramp.front().lab.lightness;
    return step * soFar >= 0 && std::abs(step) >= smallestLightStep && std::abs(step) <= largestLightStep &&
           tintDistance(ramp.back(), next) <= widestStep;
}

std::vector<Shades> runsOfNeighbours(const Shades& shades) {
    std::vector<Shades> runs;
    for (const Shade& shade : shades) {
        if (runs.empty() || runs.back().back().index + 1 != shade.index ||
            !continues(runs.back(), shade, widestTintStep))
            runs.emplace_back();
        runs.back().push_back(shade);
    }
    return runs;
}

std::vector<Shades> chainsOfOneTint(Shades shades) {
    std::ranges::stable_sort(shades, {}, [](const Shade& shade) { return shade.lab.lightness; });
    std::vector<Shades> chains;
    for (const Shade& shade : shades) {
        Shades* nearest = nullptr;
        for (Shades& chain : chains)
            if (continues(chain, shade, widestTintStepUnordered) &&
                (nearest == nullptr || tintDistance(chain.back(), shade) < tintDistance(nearest->back(), shade)))
                nearest = &chain;
        (nearest != nullptr ? *nearest : chains.emplace_back()).push_back(shade);
    }
    return chains;
}

std::string_view hueName(Oklab color) noexcept {
    if (std::hypot(color.a, color.b) < greyChroma) return "grey";
    constexpr std::array<std::pair<float, std::string_view>, 8> lastDegrees{{{-85, "blue"},
                                                                             {-30, "purple"},
                                                                             {10, "pink"},
                                                                             {38, "red"},
                                                                             {80, "orange"},
                                                                             {115, "yellow"},
                                                                             {175, "green"},
                                                                             {180, "teal"}}};
    const float degrees = std::atan2(color.b, color.a) * 180 / std::numbers::pi_v<float>;
    for (const auto& [last, name] : lastDegrees)
        if (degrees > -135 && degrees <= last) return name;
    return "teal";
}

}  // namespace

std::vector<ProposedRamp> proposeRamps(const Art& art, bool byIndex) {
    const Shades shades = shadesInUse(art, byIndex);
    std::vector<ProposedRamp> ramps;
    std::map<std::string_view, int> uses;
    for (const Shades& group : byIndex ? runsOfNeighbours(shades) : chainsOfOneTint(shades)) {
        if (group.size() < 2) continue;
        const std::string_view hue = hueName(group[group.size() / 2].lab);
        ProposedRamp& ramp =
            ramps.emplace_back(ProposedRamp{++uses[hue] == 1 ? std::string{hue} : concat(hue, uses[hue])});
        for (const Shade& shade : group) {
            ramp.colors.push_back(shade.color);
            if (byIndex) ramp.indices.push_back(shade.index);
        }
    }
    return ramps;
}

}  // namespace celdye::detail
