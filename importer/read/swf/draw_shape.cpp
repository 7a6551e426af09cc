#include "importer/read/swf/draw_shape.hpp"

#include "importer/read/swf/shape.hpp"
#include "runtime/support/rects.hpp"
#include "runtime/support/text.hpp"

#include <cairo.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <map>
#include <memory>
#include <span>
#include <utility>
#include <vector>

namespace celdye::detail::swf {
namespace {

/// Edges that each start where the last one ended.
using Contour = std::vector<Edge>;

std::vector<Contour> linkEdges(const std::vector<Edge>& edges) {
    std::multimap<std::pair<float, float>, const Edge*> byStart;
    for (const Edge& edge : edges) byStart.emplace(std::pair{edge.from.x, edge.from.y}, &edge);

    std::vector<Contour> contours;
    const auto follow = [&](Vec2 point) {
        Contour contour;
        for (;;) {
            const auto next = byStart.lower_bound({point.x, point.y});
            if (next == byStart.end() || next->second->from != point) break;
            point = contour.emplace_back(*next->second).to;
            byStart.erase(next);
        }
        if (!contour.empty()) contours.push_back(std::move(contour));
    };
    // In the file's order, so that an outline which was left open is followed from its start.
    for (const Edge& edge : edges) follow(edge.from);
    return contours;
}

/// The outlines of each of the layer's fills. A SWF lists an edge once for the fills on both its sides, in any order.
std::vector<std::vector<Contour>> fillContours(const ShapeLayer& layer) {
    std::vector<std::vector<Edge>> borders(layer.fills.size());
    const auto add = [&borders](std::size_t fill, const Edge& edge) {
        if (fill >= 1 && fill <= borders.size()) borders[fill - 1].push_back(edge);
    };
    for (Edge edge : layer.edges) {
        if (edge.leftFill == edge.rightFill) continue;
        add(edge.rightFill, edge);
        std::swap(edge.from, edge.to);
        add(edge.leftFill, edge);
    }
    std::vector<std::vector<Contour>> contours;
    contours.reserve(borders.size());
    for (const std::vector<Edge>& edges : borders) contours.push_back(linkEdges(edges));
    return contours;
}

/// The lines of each of the layer's strokes.
std::vector<std::vector<Contour>> strokeContours(const ShapeLayer& layer) {
    std::vector<std::vector<Contour>> contours(layer.strokes.size());
    for (const Edge& edge : layer.edges) {
        if (edge.stroke == 0 || edge.stroke > contours.size()) continue;
        std::vector<Contour>& lines = contours[edge.stroke - 1];
        if (lines.empty() || lines.back().back().to != edge.from) lines.emplace_back();
        lines.back().push_back(edge);
    }
    return contours;
}

struct CairoRelease {
    void operator()(cairo_t* cairo) const noexcept { cairo_destroy(cairo); }
    void operator()(cairo_pattern_t* pattern) const noexcept { cairo_pattern_destroy(pattern); }
    void operator()(cairo_surface_t* surface) const noexcept { cairo_surface_destroy(surface); }
};

template <typename Object>
using CairoPtr = std::unique_ptr<Object, CairoRelease>;

/// The bitmap must outlive the surface.
CairoPtr<cairo_surface_t> surfaceOn(Bitmap& bitmap) {
    return CairoPtr<cairo_surface_t>{
        cairo_image_surface_create_for_data(reinterpret_cast<unsigned char*>(bitmap.pixels.data()), CAIRO_FORMAT_ARGB32,
                                            bitmap.size.width, bitmap.size.height, 4 * bitmap.size.width)};
}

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

/// Makes the fill what Cairo paints with.
void setSource(cairo_t* cairo, const Fill& fill) { cairo_set_source(cairo, patternOf(fill).get()); }

void trace(cairo_t* cairo, const Contour& contour) {
    cairo_move_to(cairo, contour.front().from.x, contour.front().from.y);
    for (const Edge& edge : contour) {
        const auto handle = [](double end, double control) { return (end + 2 * control) / 3; };
        if (edge.straight)
            cairo_line_to(cairo, edge.to.x, edge.to.y);
        else
            cairo_curve_to(cairo, handle(edge.from.x, edge.control.x), handle(edge.from.y, edge.control.y),
                           handle(edge.to.x, edge.control.x), handle(edge.to.y, edge.control.y), edge.to.x, edge.to.y);
    }
}

void drawFills(cairo_t* cairo, const ShapeLayer& layer, bool asMask) {
    // Laid one over another, two fills that each cover half a texel would cover three quarters of it, and show a seam.
    // Saturating adds their coverage instead. It works from front to back, on a surface of its own.
    const bool tiled = layer.fills.size() > 1;
    if (tiled) {
        cairo_push_group(cairo);
        cairo_set_operator(cairo, CAIRO_OPERATOR_SATURATE);
    }
    const std::vector<std::vector<Contour>> contours = fillContours(layer);
    for (std::size_t fill = contours.size(); fill-- > 0;) {
        if (contours[fill].empty()) continue;
        for (const Contour& contour : contours[fill]) trace(cairo, contour);
        setSource(cairo, asMask ? Fill{.color = white} : layer.fills[fill]);
        cairo_fill(cairo);
    }
    if (tiled) {
        cairo_pop_group_to_source(cairo);
        cairo_paint(cairo);
    }
}

void drawStrokes(cairo_t* cairo, const ShapeLayer& layer, float thinnest) {
    constexpr std::array caps{CAIRO_LINE_CAP_ROUND, CAIRO_LINE_CAP_BUTT, CAIRO_LINE_CAP_SQUARE};
    constexpr std::array joins{CAIRO_LINE_JOIN_ROUND, CAIRO_LINE_JOIN_BEVEL, CAIRO_LINE_JOIN_MITER};
    const std::vector<std::vector<Contour>> contours = strokeContours(layer);
    for (std::size_t i = 0; i < contours.size(); ++i) {
        const Stroke& stroke = layer.strokes[i];
        for (const Contour& contour : contours[i]) {
            trace(cairo, contour);
            if (stroke.closes && contour.back().to == contour.front().from) cairo_close_path(cairo);
        }
        cairo_set_line_width(cairo, std::max(stroke.width, thinnest));
        cairo_set_line_cap(cairo, caps[static_cast<std::size_t>(stroke.cap)]);
        cairo_set_line_join(cairo, joins[static_cast<std::size_t>(stroke.join)]);
        cairo_set_miter_limit(cairo, stroke.miterLimit);
        setSource(cairo, stroke.fill);
        cairo_stroke(cairo);
    }
}

void drawLayers(Bitmap& target, const Shape& shape, const Grid& grid, bool asMask) {
    const CairoPtr<cairo_t> owner{cairo_create(surfaceOn(target).get())};
    cairo_t* cairo = owner.get();
    cairo_set_fill_rule(cairo, shape.nonZeroWinding ? CAIRO_FILL_RULE_WINDING : CAIRO_FILL_RULE_EVEN_ODD);
    for (const ShapeLayer& layer : shape.layers) {
        const Rect area = grid.texelsOf(layer);
        cairo_save(cairo);
        cairo_translate(cairo, -grid.area.x, -grid.area.y);
        cairo_rectangle(cairo, area.x, area.y, area.width, area.height);
        cairo_clip(cairo);
        cairo_translate(cairo, grid.phase.x, grid.phase.y);
        cairo_scale(cairo, grid.scale.x, grid.scale.y);
        drawFills(cairo, layer, asMask);
        if (!asMask) drawStrokes(cairo, layer, grid.hairline);
        cairo_restore(cairo);
    }
    if (const cairo_status_t status = cairo_status(cairo); status != CAIRO_STATUS_SUCCESS)
        throw Error(concat("a shape cannot be drawn: ", cairo_status_to_string(status)));
}

Picture unpremultiply(const Bitmap& bitmap) {
    Picture picture{bitmap.size};
    std::ranges::transform(bitmap.pixels, picture.pixels().begin(), [](std::uint32_t pixel) {
        const std::uint32_t alpha = pixel >> 24;
        if (alpha == 0) return transparent;
        const auto channel = [&](int shift) {
            return static_cast<std::uint8_t>(std::min(((pixel >> shift & 0xff) * 255 + alpha / 2) / alpha, 255U));
        };
        return Color{channel(16), channel(8), channel(0), static_cast<std::uint8_t>(alpha)};
    });
    return picture;
}

}  // namespace

timeline::Raster drawShape(const Shape& shape, const timeline::Demand& demand) {
    const Grid grid = chooseGrid(shape, demand);
    if (grid.area.empty()) return {};
    Bitmap target{.size = {grid.area.width, grid.area.height}};
    target.pixels.resize(areaOf(target.size));
    drawLayers(target, shape, grid, demand.asMask);

    const Vec2 corner = toVec2({grid.area.x, grid.area.y});
    return timeline::makeRaster(unpremultiply(target), {corner.x - grid.phase.x, corner.y - grid.phase.y},
                                {1 / grid.scale.x, 1 / grid.scale.y});
}

}  // namespace celdye::detail::swf
