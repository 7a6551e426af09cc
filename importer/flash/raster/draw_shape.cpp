#include "importer/flash/raster/draw_shape.hpp"

#include "importer/flash/raster/contours.hpp"
#include "importer/flash/raster/grid.hpp"
#include "importer/flash/raster/paint.hpp"
#include "runtime/support/rects.hpp"
#include "runtime/support/text.hpp"

#include <algorithm>
#include <array>

namespace celdye::detail::swf {
namespace {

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
