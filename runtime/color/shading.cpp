#include "runtime/color/shading.hpp"

#include <algorithm>
#include <cmath>
#include <complex>

namespace celdye {
namespace detail {
namespace {

/// Oklab's `a` and `b`: its angle is the hue, and its length the chroma.
using Tint = std::complex<float>;

// A middle colour past these leaves no room for shadows or highlights that can be told from it.
constexpr float darkestMiddle = 0.24F;
constexpr float lightestMiddle = 0.9F;

Tint tintOf(Oklab color) { return {color.a, color.b}; }

/// How far a lightness is from the middle's towards black, or towards white, from 0 to 1.
float shareOfTheWay(float lightness, float middle) {
    const float room = lightness <= middle ? middle : 1 - middle;
    return std::min(std::abs(lightness - middle) / std::max(room, 1e-6F), 1.F);
}

/// The tint that artists usually give the shade of `middle` that has this lightness.
Tint usualTint(Oklab middle, float lightness) {
    const float way = shareOfTheWay(lightness, middle.lightness);
    const Tint tint = tintOf(middle);
    const float fromYellow = std::arg(tint) - 2.1F;
    // Highlights keep their chroma and turn towards yellow.
    if (lightness > middle.lightness)
        return tint * std::polar((1 - way) * (1 + 2.18F * way), -0.59F * std::sin(fromYellow) * way);
    // Shadows turn away from it, most of all those of yellow itself, which would be olive. All gain a little purple.
    const float turn = 2.35F * std::sin(fromYellow) * std::exp(1.63F * (std::cos(fromYellow) - 1));
    return tint * std::polar((1 - way) * (1 - 0.38F * way), turn * way) + Tint{0.022F, -0.013F} * way * (1 - way);
}

}  // namespace

bool couldBeShadeOf(Oklab middle, Oklab shade) noexcept {
    // Artists stray further from the usual the further a shade is from the middle.
    const float allowed = 0.04F + 0.2F * std::min(std::abs(shade.lightness - middle.lightness), 0.25F);
    const Tint usual = usualTint(middle, shade.lightness);
    const Tint paler = shade.lightness > middle.lightness ? 0.7F * usual : usual;
    return std::min(std::abs(tintOf(shade) - usual), std::abs(tintOf(shade) - paler)) <= allowed;
}

Shading::Shading(std::span<const Color> ramp, Color middle, Color picked)
    : picked_(picked), becomesPicked_(middle), middle_(toOklab(becomesPicked_)), goal_(toOklab(picked)) {
    const float wanted = goal_.lightness;
    for (const Color step : ramp) {
        const float lightness = toOklab(step).lightness;
        if (lightness < middle_.lightness)
            goal_.lightness = std::max(goal_.lightness, std::min(middle_.lightness, darkestMiddle));
        if (lightness > middle_.lightness)
            goal_.lightness = std::min(goal_.lightness, std::max(middle_.lightness, lightestMiddle));
    }
    if (goal_.lightness == wanted) return;
    becomesPicked_ =
        std::ranges::min(ramp, {}, [&](Color step) { return std::abs(shade(toOklab(step)).lightness - wanted); });
}

Color Shading::operator()(Color drawn) const noexcept {
    if (drawn.r == becomesPicked_.r && drawn.g == becomesPicked_.g && drawn.b == becomesPicked_.b) return picked_;
    return fromOklab(shade(toOklab(drawn)), picked_.a);
}

Oklab Shading::shade(Oklab drawn) const noexcept {
    // Artists keep their steps about as far apart in a dark ramp as in a light one. So a share of the way is bent.
    const bool isShadow = drawn.lightness <= middle_.lightness;
    const float bend = std::exp((isShadow ? 0.57F : 5.5F) * (goal_.lightness - middle_.lightness));
    const float share = shareOfTheWay(drawn.lightness, middle_.lightness);
    const float lightness = std::lerp(goal_.lightness, isShadow ? 0.F : 1.F, share * bend / (1 + share * (bend - 1)));

    // What is the artist's own in this step stays whole for a like colour, and in part for any other.
    constexpr float likeness = 0.12F;
    const float kept = std::lerp(0.3F, 1.F, std::exp(-squaredDistance(goal_, middle_) / (likeness * likeness)));
    const Tint tint = usualTint(goal_, lightness) + kept * (tintOf(drawn) - usualTint(middle_, drawn.lightness));
    return {lightness, tint.real(), tint.imag()};
}

}  // namespace detail

std::vector<Color> shadeRamp(std::span<const Color> ramp, Color picked) {
    if (ramp.empty()) return {};
    std::vector<Color> shaded(ramp.size());
    std::ranges::transform(ramp, shaded.begin(), detail::Shading{ramp, ramp[ramp.size() / 2], picked});
    return shaded;
}

}  // namespace celdye
