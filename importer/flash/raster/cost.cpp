#include "importer/flash/raster/cost.hpp"

#include "importer/flash/raster/grid.hpp"
#include "runtime/support/rects.hpp"

#include <algorithm>
#include <cmath>

namespace celdye::detail::swf {
namespace {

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

timeline::Cost costOfShape(const Shape& shape, const timeline::Demand& demand) {
    const Grid grid = chooseGrid(shape, demand);
    if (grid.area.empty()) return {};
    timeline::Cost cost{.pixelBytes = sizeof(Color) * areaOf({grid.area.width, grid.area.height})};
    for (const ShapeLayer& layer : shape.layers) cost.texels += texelsToDraw(layer, grid);
    return cost;
}

}  // namespace celdye::detail::swf
