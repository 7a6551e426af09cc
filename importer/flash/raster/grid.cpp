#include "importer/flash/raster/grid.hpp"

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

}  // namespace celdye::detail::swf
