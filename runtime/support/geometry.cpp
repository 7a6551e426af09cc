#include <celdye/geometry.hpp>

#include "runtime/support/limits.hpp"
#include "runtime/support/rects.hpp"

#include <cmath>
#include <numbers>

namespace celdye {

Matrix Matrix::rotation(float degrees) noexcept {
    // Quarter turns come out exact, so that turned pixel art stays on the grid.
    const double radians = static_cast<double>(degrees) * std::numbers::pi / 180;
    const auto snap = [](double value) { return std::abs(value) < 1e-9 ? 0.F : static_cast<float>(value); };
    const float cosine = snap(std::cos(radians));
    const float sine = snap(std::sin(radians));
    return {cosine, sine, -sine, cosine, 0, 0};
}

std::optional<Matrix> Matrix::inverse() const noexcept {
    const float determinant = a * d - b * c;
    if (!std::isnormal(determinant)) return std::nullopt;
    const Matrix linear{d / determinant, -b / determinant, -c / determinant, a / determinant, 0, 0};
    return linear * translation({-tx, -ty});
}

Box Matrix::applyToBox(Box box) const noexcept {
    const Vec2 corner = apply({box.x, box.y});
    const Vec2 across{a * box.width, b * box.width};
    const Vec2 down{c * box.height, d * box.height};
    return {corner.x + std::min(across.x, 0.F) + std::min(down.x, 0.F),
            corner.y + std::min(across.y, 0.F) + std::min(down.y, 0.F), std::abs(across.x) + std::abs(down.x),
            std::abs(across.y) + std::abs(down.y)};
}

Rect detail::roundOut(Box box) noexcept {
    constexpr auto limit = static_cast<float>(maxCoordinate);
    const auto whole = [](float value) { return static_cast<int>(std::fmin(std::fmax(value, -limit), limit)); };
    const int x = whole(std::floor(box.x));
    const int y = whole(std::floor(box.y));
    return {x, y, whole(std::ceil(box.right())) - x, whole(std::ceil(box.bottom())) - y};
}

}  // namespace celdye
