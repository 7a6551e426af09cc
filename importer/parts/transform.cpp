#include "importer/parts/transform.hpp"

#include <cmath>
#include <numbers>

namespace celdye::detail::parts {

Matrix toMatrix(const Transform& transform) noexcept {
    const Vec2 across = Matrix::rotation(transform.rotation).apply({transform.scale.x, 0});
    const Vec2 down = Matrix::rotation(transform.rotation + transform.skew).apply({0, transform.scale.y});
    return {across.x, across.y, down.x, down.y, transform.position.x, transform.position.y};
}

Transform toTransform(const Matrix& matrix) noexcept {
    const auto degrees = [](float y, float x) { return std::atan2(y, x) * 180 / std::numbers::pi_v<float>; };
    const auto [a, b, c, d, x, y] = matrix;
    const float side = a * d - b * c < 0 ? -1 : 1;
    const float rotation = degrees(b, a);
    return {.position = {x, y},
            .rotation = rotation,
            .scale = {std::hypot(a, b), side * std::hypot(c, d)},
            .skew = std::remainder(degrees(-side * c, side * d) - rotation, 360.F)};
}

}  // namespace celdye::detail::parts
