#include "importer/flash/raster/paint.hpp"

#include <algorithm>
#include <array>
#include <cmath>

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

/// Adds the stop `to`. Cairo mixes only in sRGB, so a span in linear light becomes many short ones.
void addSpan(cairo_pattern_t* pattern, Fill::Stop from, Fill::Stop to, bool linearLight) {
    const int steps = linearLight ? 32 : 1;
    for (int step = 1; step <= steps; ++step) {
        const double amount = static_cast<double>(step) / steps;
        const auto mix = [&](std::uint8_t Color::*channel) {
            return mixInLinearLight(from.color.*channel / 255.0, to.color.*channel / 255.0, amount);
        };
        cairo_pattern_add_color_stop_rgba(pattern, std::lerp(double{from.position}, double{to.position}, amount),
                                          mix(&Color::r), mix(&Color::g), mix(&Color::b),
                                          std::lerp(from.color.a / 255.0, to.color.a / 255.0, amount));
    }
}

Pattern gradientPattern(const Fill& fill) {
    constexpr double radius = Fill::gradientRadius;
    // With the focus on the rim, half the plane would have no colour.
    const double focus = std::clamp(double{fill.focus}, -0.998, 0.998) * radius;
    Pattern pattern{fill.kind == Fill::Kind::Linear ? cairo_pattern_create_linear(-radius, 0, radius, 0)
                                                    : cairo_pattern_create_radial(focus, 0, 0, 0, 0, radius)};
    // The end colours are held up to 0 and 1, or Cairo would mix them across each repeat.
    Fill::Stop last{0, fill.stops.front().color};
    addSpan(pattern.get(), last, last, false);
    for (Fill::Stop stop : fill.stops) {
        stop.position = std::max(stop.position, last.position);
        addSpan(pattern.get(), last, stop, fill.linearLight);
        last = stop;
    }
    addSpan(pattern.get(), last, {1, last.color}, false);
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
