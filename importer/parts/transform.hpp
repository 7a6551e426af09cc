#pragma once

#include <celdye/geometry.hpp>

namespace celdye::detail::parts {

/// A matrix as a part file spells it. Angles are degrees clockwise.
struct Transform {
    Vec2 position{};
    float rotation = 0;
    Vec2 scale{1, 1};
    float skew = 0;  ///< How much further the y axis turns than the x axis.
};

[[nodiscard]] Matrix toMatrix(const Transform& transform) noexcept;

/// A mirror image gets a negative `scale.y`, so that the skew stays within a quarter turn.
[[nodiscard]] Transform toTransform(const Matrix& matrix) noexcept;

}  // namespace celdye::detail::parts
