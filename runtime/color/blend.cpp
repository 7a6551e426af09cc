// The per-channel and whole-colour functions are those of the W3C's "Compositing and Blending", in 8 bits.
#include "runtime/color/blend.hpp"

#include <algorithm>
#include <array>
#include <cmath>

namespace celdye {
namespace {

using detail::scaleBy255;
using Rgb = std::array<double, 3>;

int ratioOf(int part, int whole) {
    if (part == 0) return 0;
    return part >= whole ? 255 : (part * 255 + whole / 2) / whole;
}

int screen(int below, int above) { return below + above - scaleBy255(below, above); }

int hardLight(int base, int light) { return light < 128 ? scaleBy255(base, 2 * light) : screen(base, 2 * light - 255); }

int softLight(int below, int above) {
    const double base = below / 255.0;
    const double light = above / 255.0;
    const double lifted = base <= 0.25 ? ((16 * base - 12) * base + 4) * base : std::sqrt(base);
    const double result =
        light <= 0.5 ? base - (1 - 2 * light) * base * (1 - base) : base + (2 * light - 1) * (lifted - base);
    return static_cast<int>(std::floor(result * 255 + 0.5));
}

int blendChannel(int below, int above, BlendMode mode) {
    switch (mode) {
        case BlendMode::Multiply: return scaleBy255(below, above);
        case BlendMode::Screen: return screen(below, above);
        case BlendMode::Overlay: return hardLight(above, below);
        case BlendMode::Darken: return std::min(below, above);
        case BlendMode::Lighten: return std::max(below, above);
        case BlendMode::ColorDodge: return ratioOf(below, 255 - above);
        case BlendMode::ColorBurn: return 255 - ratioOf(255 - below, above);
        case BlendMode::HardLight: return hardLight(below, above);
        case BlendMode::SoftLight: return softLight(below, above);
        case BlendMode::Difference: return std::abs(below - above);
        case BlendMode::Exclusion: return below + above - 2 * scaleBy255(below, above);
        case BlendMode::Addition: return std::min(below + above, 255);
        case BlendMode::Subtract: return std::max(below - above, 0);
        case BlendMode::Divide: return ratioOf(below, above);
        case BlendMode::Invert: return 255 - below;
        default: return above;
    }
}

double luminosityOf(const Rgb& rgb) { return 0.3 * rgb[0] + 0.59 * rgb[1] + 0.11 * rgb[2]; }

double saturationOf(const Rgb& rgb) { return std::ranges::max(rgb) - std::ranges::min(rgb); }

Rgb withSaturation(Rgb rgb, double saturation) {
    const double least = std::ranges::min(rgb);
    const double range = saturationOf(rgb);
    for (double& channel : rgb) channel = range > 0 ? (channel - least) * saturation / range : 0;
    return rgb;
}

Rgb withLuminosity(Rgb rgb, double wanted) {
    const double lift = wanted - luminosityOf(rgb);
    for (double& channel : rgb) channel += lift;

    const double grey = luminosityOf(rgb);
    const auto [least, most] = std::ranges::minmax(rgb);
    for (double& channel : rgb) {
        if (least < 0 && grey > least) channel = grey + (channel - grey) * grey / (grey - least);
        if (most > 1 && most > grey) channel = grey + (channel - grey) * (1 - grey) / (most - grey);
    }
    return rgb;
}

Rgb blendWholeColor(const Rgb& below, const Rgb& above, BlendMode mode) {
    switch (mode) {
        case BlendMode::Hue: return withLuminosity(withSaturation(above, saturationOf(below)), luminosityOf(below));
        case BlendMode::Saturation:
            return withLuminosity(withSaturation(below, saturationOf(above)), luminosityOf(below));
        case BlendMode::Color: return withLuminosity(above, luminosityOf(below));
        default: return withLuminosity(below, luminosityOf(above));
    }
}

/// What the mode gives where both colours are opaque, with the alpha of `above`.
Color blendAsOpaque(Color below, Color above, BlendMode mode) {
    if (mode >= BlendMode::Hue && mode <= BlendMode::Luminosity) {
        const auto toRgb = [](Color color) { return Rgb{color.r / 255.0, color.g / 255.0, color.b / 255.0}; };
        const Rgb rgb = blendWholeColor(toRgb(below), toRgb(above), mode);
        const auto byte = [](double channel) { return static_cast<std::uint8_t>(255 * channel); };
        return {byte(rgb[0]), byte(rgb[1]), byte(rgb[2]), above.a};
    }
    const auto channel = [mode](int a, int b) { return static_cast<std::uint8_t>(blendChannel(a, b, mode)); };
    return {channel(below.r, above.r), channel(below.g, above.g), channel(below.b, above.b), above.a};
}

Color moveTowards(Color from, Color to, int amount) {
    const auto channel = [amount](int a, int b) { return static_cast<std::uint8_t>(a + scaleBy255(b - a, amount)); };
    return {channel(from.r, to.r), channel(from.g, to.g), channel(from.b, to.b), from.a};
}

/// The source changes the backdrop as far as that is opaque, and shows as itself in the rest.
Color shiftLight(Color backdrop, Color source, int sign) {
    const int uncovered = scaleBy255(source.a, 255 - backdrop.a);
    const int alpha = backdrop.a + uncovered;
    const auto channel = [&](int below, int above) {
        const int shifted = std::clamp(below + sign * scaleBy255(above, source.a), 0, 255);
        return static_cast<std::uint8_t>((shifted * backdrop.a + above * uncovered) / alpha);
    };
    return {channel(backdrop.r, source.r), channel(backdrop.g, source.g), channel(backdrop.b, source.b),
            static_cast<std::uint8_t>(alpha)};
}

}  // namespace

Color blend(Color backdrop, Color source, BlendMode mode, std::uint8_t opacity) noexcept {
    source.a = detail::multiplyAlpha(source.a, opacity);
    if (source.a == 0) return backdrop;
    if (mode == BlendMode::Alpha || mode == BlendMode::Erase) {
        const auto kept = static_cast<std::uint8_t>(mode == BlendMode::Alpha ? source.a : 255 - source.a);
        backdrop.a = detail::multiplyAlpha(backdrop.a, kept);
        return backdrop.a == 0 ? transparent : backdrop;
    }

    if (mode == BlendMode::AddLight || mode == BlendMode::SubtractLight)
        return shiftLight(backdrop, source, mode == BlendMode::AddLight ? 1 : -1);

    const Color plain = detail::over(backdrop, source);
    if (mode == BlendMode::Normal || backdrop.a == 0) return plain;

    // Over a translucent backdrop the editor goes from the normal result towards the blended one twice: by the
    // backdrop's alpha, and then by how much the two overlap.
    const Color blended = detail::over(backdrop, blendAsOpaque(backdrop, source, mode));
    return moveTowards(moveTowards(plain, blended, backdrop.a), blended, scaleBy255(backdrop.a, source.a));
}

}  // namespace celdye
