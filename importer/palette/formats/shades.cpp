#include "importer/palette/formats/shades.hpp"

#include "runtime/support/text.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <map>
#include <numbers>

namespace celdye::detail {
namespace {

// Distances in Oklab between one shade and the next.
constexpr float widestTintStep = 0.11F;
constexpr float widestTintStepUnordered = 0.055F;
constexpr float smallestLightStep = 0.02F;
constexpr float largestLightStep = 0.3F;
constexpr float greyChroma = 0.04F;

float tintDistance(const Shade& a, const Shade& b) noexcept { return std::hypot(a.lab.a - b.lab.a, a.lab.b - b.lab.b); }

/// A ramp gets steadily lighter or darker, and its tint changes little at each step.
bool continues(const Shades& ramp, const Shade& next, float widestStep) noexcept {
    const float step = next.lab.lightness - ramp.back().lab.lightness;
    const float soFar = ramp.back().lab.lightness - ramp.front().lab.lightness;
    return step * soFar >= 0 && std::abs(step) >= smallestLightStep && std::abs(step) <= largestLightStep &&
           tintDistance(ramp.back(), next) <= widestStep;
}

std::string_view hueName(Oklab color) noexcept {
    if (isGrey(color)) return "grey";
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

bool isGrey(Oklab color) noexcept { return std::hypot(color.a, color.b) < greyChroma; }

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

std::vector<std::pair<std::string, Shades>> namedRamps(std::vector<Shades> groups) {
    std::vector<std::pair<std::string, Shades>> ramps;
    std::map<std::string_view, int> uses;
    for (Shades& group : groups) {
        if (group.size() < 2) continue;
        const std::string_view hue = hueName(group[group.size() / 2].lab);
        ramps.emplace_back(++uses[hue] == 1 ? std::string{hue} : concat(hue, uses[hue]), std::move(group));
    }
    return ramps;
}

}  // namespace celdye::detail
