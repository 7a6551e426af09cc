#pragma once

#include <celdye/color.hpp>

#include <array>
#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

namespace celdye::detail {

/// A colour in a space where distances count, with lightness first.
using ColorPoint = std::array<float, 3>;

/// RGB, turned so that the first axis runs from black to white. Distances stay as they are.
[[nodiscard]] constexpr ColorPoint rgbPoint(float r, float g, float b) noexcept {
    return {(r + g + b) * 0.57735027F, (r - b) * 0.70710678F, (r - 2 * g + b) * 0.40824829F};
}
[[nodiscard]] constexpr ColorPoint rgbPoint(Color color) noexcept { return rgbPoint(color.r, color.g, color.b); }

[[nodiscard]] constexpr float squaredGap(const ColorPoint& x, const ColorPoint& y) noexcept {
    return (x[0] - y[0]) * (x[0] - y[0]) + (x[1] - y[1]) * (x[1] - y[1]) + (x[2] - y[2]) * (x[2] - y[2]);
}

/// Finds the nearest of some colours, searching outwards by lightness until no nearer one can follow.
class NearestPoints {
public:
    explicit NearestPoints(std::span<const ColorPoint> points);

    /// Its index among the points, of which there must be one. The first wins a tie.
    [[nodiscard]] std::size_t to(const ColorPoint& goal) const noexcept;

private:
    struct Entry {
        ColorPoint point;
        std::uint32_t index;
    };

    std::vector<Entry> byLightness_;
};

}  // namespace celdye::detail
