#pragma once

#include "runtime/draw/draw_list.hpp"

#include <span>

namespace celdye::detail {

/// Reads a quad's colours at the centres of target pixels, as the shaders do.
class Sampler {
public:
    /// `toPixels` goes from the character's own space to the target's.
    Sampler(const DrawItem& quad, const Matrix& toPixels) noexcept;

    /// The target pixels that the quad can touch.
    [[nodiscard]] Rect area() const noexcept { return area_; }

    /// The colours of a run of pixels inside `area()`, before the quad's opacity.
    void sampleRow(Point first, std::span<Color> colors) const noexcept;
    /// The quad's texel that is nearest to a point of the target.
    [[nodiscard]] Point texelNearest(Vec2 point) const noexcept;

private:
    void copyRow(Point first, std::span<Color> colors) const noexcept;
    [[nodiscard]] Color nearest(Vec2 at) const noexcept;
    [[nodiscard]] Color bilinear(Vec2 at) const noexcept;

    const DrawItem& quad_;
    Matrix toTexels_;
    Rect area_;
    bool aligned_ = false;  ///< Each texel lands on one pixel.
};

/// The inverse of `toPixels`, which goes from the quad's texels, for finding the texel under a pixel's centre.
[[nodiscard]] std::optional<Matrix> toTexelsOf(const DrawItem& quad, const Matrix& toPixels) noexcept;

/// The colour of one texel, which must lie inside the image, before the quad's colour transform and opacity.
[[nodiscard]] Color texelColor(const DrawItem& quad, Point texel) noexcept;

/// The texel that holds a point in texel space, if the quad has one there.
[[nodiscard]] std::optional<Point> texelAt(const DrawItem& quad, Vec2 at) noexcept;

}  // namespace celdye::detail
