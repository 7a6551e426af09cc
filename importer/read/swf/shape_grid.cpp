#include "importer/read/swf/draw_shape.hpp"
#include "runtime/support/rects.hpp"

#include <algorithm>
#include <cmath>

namespace celdye::detail::swf {
namespace {

Box boundsOf(const ShapeLayer& layer, float hairline) {
    if (layer.edges.empty()) return {};
    Vec2 least = layer.edges.front().from;
    Vec2 most = least;
    for (const Edge& edge : layer.edges) {
        for (const Vec2 point : {edge.from, edge.control, edge.to}) {
            least = {std::min(least.x, point.x), std::min(least.y, point.y)};
            most = {std::max(most.x, point.x), std::max(most.y, point.y)};
        }
    }
    float margin = 0;
    for (const Stroke& stroke : layer.strokes) {
        constexpr float squareCorner = 1.5F;
        margin = std::max(margin, std::max(stroke.width, hairline) / 2 * std::max(stroke.miterLimit, squareCorner));
    }
    return {least.x - margin, least.y - margin, most.x - least.x + 2 * margin, most.y - least.y + 2 * margin};
}

/// The fill of a shape that is only one smooth, upright bitmap, which is how Flash stores a placed image.
const Fill* soleBitmapFill(const Shape& shape) {
    const Fill* sole = nullptr;
    for (const ShapeLayer& layer : shape.layers) {
        for (const Edge& edge : layer.edges) {
            const std::size_t index = std::max(edge.leftFill, edge.rightFill);
            const bool upright = edge.straight && (edge.from.x == edge.to.x || edge.from.y == edge.to.y);
            if (!upright || edge.stroke != 0 || index == 0 || index > layer.fills.size()) return nullptr;
            if (sole != nullptr && sole != &layer.fills[index - 1]) return nullptr;
            sole = &layer.fills[index - 1];
        }
    }
    if (sole == nullptr || sole->kind != Fill::Kind::Bitmap || !sole->smooth) return nullptr;
    const Matrix& m = sole->matrix;
    return m.b == 0 && m.c == 0 && m.inverse() ? sole : nullptr;
}

bool fadesAtItsBorder(const Bitmap& bitmap) {
    constexpr std::uint32_t faint = 32;
    const auto [width, height] = bitmap.size;
    for (int y = 0; y < height; ++y) {
        const int step = y == 0 || y == height - 1 ? 1 : std::max(width - 1, 1);
        for (int x = 0; x < width; x += step)
            if (bitmap.pixels[areaOf({width, y}) + x] >> 24 > faint) return false;
    }
    return true;
}

/// A bitmap's own pixels are the best texels for it: others would only blur it, or enlarge it for nothing. They are
/// not for one that is shown much smaller, nor for one enlarged so far that filtering would soften a hard border.
void followBitmap(const Fill& fill, Grid& grid) {
    const Matrix toBitmap = *fill.matrix.inverse();
    const Vec2 own{std::abs(toBitmap.a), std::abs(toBitmap.d)};
    const float zoom = std::max(grid.scale.x / own.x, grid.scale.y / own.y);
    if (zoom < 0.75F || (zoom > 1.5F && !fadesAtItsBorder(*fill.bitmap))) return;
    const auto fraction = [](float value) { return value - std::floor(value); };
    grid.scale = own;
    grid.phase = {fraction(-fill.matrix.tx * own.x), fraction(-fill.matrix.ty * own.y)};
}

/// Cairo crosses each row of texels many times to smooth an edge.
constexpr double texelsAlongEdge = 16;

double texelsIn(Rect area) { return static_cast<double>(areaOf({area.width, area.height})); }

double texelsToDraw(const ShapeLayer& layer, const Grid& grid) {
    const auto toTexels = [&](Vec2 point) { return Vec2{point.x * grid.scale.x, point.y * grid.scale.y}; };
    double texels = texelsIn(grid.texelsOf(layer));
    std::vector<Box> filled(layer.fills.size());
    for (const Edge& edge : layer.edges) {
        const Vec2 from = toTexels(edge.from);
        const Vec2 bend = toTexels(edge.control);
        const Vec2 to = toTexels(edge.to);
        const auto [left, right] = std::minmax({from.x, bend.x, to.x});
        const auto [top, bottom] = std::minmax({from.y, bend.y, to.y});
        const Box reach{left, top, right - left + 1, bottom - top + 1};
        texels += texelsAlongEdge * (reach.width + reach.height);

        for (const std::size_t fill : {edge.leftFill, edge.rightFill})
            if (fill >= 1 && fill <= filled.size()) filled[fill - 1] = unite(filled[fill - 1], reach);
        if (edge.stroke >= 1 && edge.stroke <= layer.strokes.size()) {
            const double width = layer.strokes[edge.stroke - 1].width * std::max(grid.scale.x, grid.scale.y);
            texels += width * (reach.width + reach.height + width);
        }
    }
    for (const Box& box : filled) texels += double{box.width} * box.height;
    return texels;
}

}  // namespace

Rect Grid::texelsOf(const ShapeLayer& layer) const {
    return roundOut((Matrix::translation(phase) * Matrix::scaling(scale)).applyToBox(boundsOf(layer, hairline)));
}

Grid chooseGrid(const Shape& shape, const timeline::Demand& demand) {
    Grid grid{demand.scale, demand.phase,
              demand.resolution * std::sqrt(2.F) / std::hypot(demand.scale.x, demand.scale.y)};
    if (const Fill* fill = soleBitmapFill(shape); fill != nullptr && !demand.asMask) followBitmap(*fill, grid);

    Box bounds;
    for (const ShapeLayer& layer : shape.layers) bounds = unite(bounds, boundsOf(layer, grid.hairline));
    if (bounds.empty()) return {};
    grid.scale = {std::min(grid.scale.x, timeline::longestRasterSide / bounds.width),
                  std::min(grid.scale.y, timeline::longestRasterSide / bounds.height)};
    for (const ShapeLayer& layer : shape.layers) grid.area = unite(grid.area, grid.texelsOf(layer));
    return grid;
}

timeline::Cost costOfShape(const Shape& shape, const timeline::Demand& demand) {
    const Grid grid = chooseGrid(shape, demand);
    if (grid.area.empty()) return {};
    timeline::Cost cost{.pixelBytes = sizeof(Color) * areaOf({grid.area.width, grid.area.height})};
    for (const ShapeLayer& layer : shape.layers) cost.texels += texelsToDraw(layer, grid);
    return cost;
}

}  // namespace celdye::detail::swf
