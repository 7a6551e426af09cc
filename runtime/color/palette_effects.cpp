#include <celdye/color.hpp>

#include "runtime/color/oklab.hpp"
#include "runtime/support/text.hpp"

#include <algorithm>
#include <cmath>
#include <complex>

namespace celdye {

std::vector<Color> mixPalettes(std::span<const Color> from, std::span<const Color> to, float amount) {
    const auto mix = [t = std::fmin(std::fmax(amount, 0.F), 1.F)](float a, float b) {
        return static_cast<std::uint8_t>(std::lround(std::lerp(a, b, t)));
    };
    std::vector<Color> mixed{from.begin(), from.end()};
    for (std::size_t i = 0; i < std::min(from.size(), to.size()); ++i)
        mixed[i] = {mix(from[i].r, to[i].r), mix(from[i].g, to[i].g), mix(from[i].b, to[i].b), mix(from[i].a, to[i].a)};
    return mixed;
}

std::vector<Color> cyclePalette(std::span<const Color> palette, std::size_t first, std::size_t count, int steps) {
    if (first > palette.size() || count > palette.size() - first)
        throw Error(
            detail::concat("cannot cycle ", count, " entries from ", first, " in a palette of ", palette.size()));
    std::vector<Color> cycled{palette.begin(), palette.end()};
    if (count == 0) return cycled;
    const auto length = static_cast<std::ptrdiff_t>(count);
    const std::span<Color> range = std::span{cycled}.subspan(first, count);
    std::rotate(range.begin(), range.end() - (steps % length + length) % length, range.end());
    return cycled;
}

std::vector<Color> shadeRamp(std::span<const Color> ramp, Color picked) {
    if (ramp.empty()) return {};
    using Chroma = std::complex<float>;
    constexpr float nearlyGrey = 0.04F;
    const detail::Oklab middle = detail::toOklab(ramp[ramp.size() / 2]);
    const detail::Oklab goal = detail::toOklab(picked);
    const Chroma middleChroma{middle.a, middle.b};
    const Chroma goalChroma{goal.a, goal.b};

    std::vector<Color> shaded;
    shaded.reserve(ramp.size());
    for (const Color step : ramp) {
        const detail::Oklab drawn = detail::toOklab(step);
        // Shadows keep their share of the way down to black, and highlights of the way up to white.
        const float lightness = drawn.lightness <= middle.lightness
                                    ? goal.lightness * (drawn.lightness + 1e-6F) / (middle.lightness + 1e-6F)
                                    : 1 - (1 - goal.lightness) * (1 - drawn.lightness) / (1 - middle.lightness);
        // Turning and scaling keeps the artist's hue shifts. A grey ramp has no hue to turn, so it is moved.
        const Chroma chroma{drawn.a, drawn.b};
        const Chroma moved = std::abs(middleChroma) < nearlyGrey ? chroma - middleChroma + goalChroma
                                                                 : chroma * goalChroma / middleChroma;
        shaded.push_back(detail::fromOklab({lightness, moved.real(), moved.imag()}, picked.a));
    }
    shaded[ramp.size() / 2] = picked;
    return shaded;
}

}  // namespace celdye
