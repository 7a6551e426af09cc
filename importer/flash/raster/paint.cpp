#include "importer/flash/raster/paint.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <span>

namespace celdye::detail::swf {
namespace {

using Pattern = CairoPtr<cairo_pattern_t>;

Pattern solidPattern(Color c) {
    return Pattern{cairo_pattern_create_rgba(c.r / 255.0, c.g / 255.0, c.b / 255.0, c.a / 255.0)};
}

double mixInLinearLight(double from, double to, double amount) {
    const auto decode = [](double v) { return v <= 0.04045 ? v / 12.92 : std::pow((v + 0.055) / 1.055, 2.4); };
    const double light = std::lerp(decode(from), decode(to), amount);
    return light <= 0.0031308 ? light * 12.92 : 1.055 * std::pow(light, 1 / 2.4) - 0.055;
}

void addMixedStop(cairo_pattern_t* pattern, double offset, Color from, Color to, double amount, bool linearLight) {
    const auto mix = [&](std::uint8_t Color::*channel, bool inLight) {
        const double a = from.*channel / 255.0;
        const double b = to.*channel / 255.0;
        return inLight ? mixInLinearLight(a, b, amount) : std::lerp(a, b, amount);
    };
    cairo_pattern_add_color_stop_rgba(pattern, offset, mix(&Color::r, linearLight), mix(&Color::g, linearLight),
                                      mix(&Color::b, linearLight), mix(&Color::a, false));
}

/// A player fills a table of 256 colours, passing at most one stop for each entry. That decides how stops look which
/// coincide or are out of order.
void addStops(cairo_pattern_t* pattern, const Fill& fill) {
    constexpr int entries = 256;
    std::span<const Fill::Stop> ahead = fill.stops;
    for (int entry = 0; entry < entries; ++entry) {
        const auto ratio = static_cast<float>(entry);
        if (ahead.size() > 1 && ratio > ahead[1].ratio) ahead = ahead.subspan(1);
        const Fill::Stop& from = ahead.front();
        const Fill::Stop& to = ahead[ahead.size() > 1 ? 1 : 0];
        double amount = 0;
        if (ratio > from.ratio && from.ratio != to.ratio)
            amount = ratio > to.ratio ? 1 : (ratio - from.ratio) / (to.ratio - from.ratio);
        // The ends reach 0 and 1, or Cairo would mix them across each repeat.
        const double offset = entry == 0 || entry == entries - 1 ? entry / 255.0 : (entry + 0.5) / entries;
        addMixedStop(pattern, offset, from.color, to.color, amount, fill.linearLight);
    }
}

Pattern gradientPattern(const Fill& fill) {
    constexpr double radius = Fill::gradientRadius;
    // With the focus on the rim, half the plane would have no colour.
    const double focus = std::clamp(double{fill.focus}, -0.998, 0.998) * radius;
    Pattern pattern{fill.kind == Fill::Kind::Linear ? cairo_pattern_create_linear(-radius, 0, radius, 0)
                                                    : cairo_pattern_create_radial(focus, 0, 0, 0, 0, radius)};
    addStops(pattern.get(), fill);
    return pattern;
}

Pattern bitmapPattern(const Fill& fill) {
    // Cairo takes no const pixels, but never writes to a source's.
    Pattern pattern{cairo_pattern_create_for_surface(surfaceOn(const_cast<Bitmap&>(*fill.bitmap)).get())};
    cairo_pattern_set_filter(pattern.get(), fill.smooth ? CAIRO_FILTER_GOOD : CAIRO_FILTER_NEAREST);
    return pattern;
}

Pattern patternOf(const Fill& fill) {
    if (fill.kind == Fill::Kind::Solid) return solidPattern(fill.color);
    const bool bitmap = fill.kind == Fill::Kind::Bitmap;
    const Matrix& m = fill.matrix;
    cairo_matrix_t toPattern{m.a, m.b, m.c, m.d, m.tx, m.ty};
    if (cairo_matrix_invert(&toPattern) != CAIRO_STATUS_SUCCESS)
        return solidPattern(bitmap ? transparent : fill.stops.back().color);

    constexpr std::array extends{CAIRO_EXTEND_PAD, CAIRO_EXTEND_REFLECT, CAIRO_EXTEND_REPEAT};
    Pattern pattern = bitmap ? bitmapPattern(fill) : gradientPattern(fill);
    cairo_pattern_set_extend(pattern.get(), extends[static_cast<std::size_t>(fill.spread)]);
    cairo_pattern_set_matrix(pattern.get(), &toPattern);
    return pattern;
}

}  // namespace

CairoPtr<cairo_surface_t> surfaceOn(Bitmap& bitmap) {
    return CairoPtr<cairo_surface_t>{
        cairo_image_surface_create_for_data(reinterpret_cast<unsigned char*>(bitmap.pixels.data()), CAIRO_FORMAT_ARGB32,
                                            bitmap.size.width, bitmap.size.height, 4 * bitmap.size.width)};
}

void setSource(cairo_t* cairo, const Fill& fill) { cairo_set_source(cairo, patternOf(fill).get()); }

}  // namespace celdye::detail::swf
