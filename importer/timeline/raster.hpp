#pragma once

#include <celdye/picture.hpp>

#include "runtime/asset/art.hpp"

namespace celdye::detail::timeline {

/// With its margins, an image of this many texels a side still fits one page of the renderer's atlas.
inline constexpr float longestRasterSide = 4000;

/// A part's image, and where it lies in the part's own space.
struct Raster {
    Image image{};
    Point offset{};   ///< Of the top left corner, in whole texels.
    Matrix adjust{};  ///< Applied after `offset` and the texel size, for what they cannot express.

    [[nodiscard]] bool empty() const noexcept { return image.bytes.empty(); }
    /// From texels to the part's space.
    [[nodiscard]] Matrix toPart() const noexcept;
};

/// A smooth image of the picture without its transparent border. `corner` is the picture's top left, in texels.
[[nodiscard]] Raster makeRaster(const Picture& picture, Vec2 corner, Vec2 texelSize = {1, 1});

/// The same for ready-made art with its corner on the origin, which can only lose detail: it is halved while that still
/// meets `resolution`.
[[nodiscard]] Raster makeRasterAt(float resolution, Picture picture);

}  // namespace celdye::detail::timeline
