#pragma once

#include "importer/read/movie/movie.hpp"
#include "importer/read/swf/shape.hpp"

namespace celdye::detail::swf {

/// The texels that a shape is drawn on. Its point p lands on `p * scale + phase`.
struct Grid {
    Vec2 scale{};
    Vec2 phase{};
    float hairline = 0;  ///< The width that shows as one pixel, which no stroke goes under.
    Rect area{};         ///< The texels that the whole shape can touch.

    /// The texels that one layer can touch.
    [[nodiscard]] Rect texelsOf(const ShapeLayer& layer) const;
};

/// The grid that meets the demand, as far as a texture can be that large and a bitmap has the detail.
[[nodiscard]] Grid chooseGrid(const Shape& shape, const timeline::Demand& demand);

/// What `drawShape` would take, in a time that follows the number of edges alone.
[[nodiscard]] timeline::Cost costOfShape(const Shape& shape, const timeline::Demand& demand);

/// Rasterises a shape with Cairo.
[[nodiscard]] timeline::Raster drawShape(const Shape& shape, const timeline::Demand& demand);

}  // namespace celdye::detail::swf
