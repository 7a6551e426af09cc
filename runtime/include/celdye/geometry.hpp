#pragma once

#include <optional>

namespace celdye {

/// A position in pixels. As in SFML, y grows downwards.
struct Vec2 {
    float x = 0;  ///< Rightwards.
    float y = 0;  ///< Downwards.

    friend bool operator==(Vec2, Vec2) = default;
};

/// A position in whole pixels.
struct Point {
    int x = 0;  ///< Rightwards.
    int y = 0;  ///< Downwards.

    friend bool operator==(Point, Point) = default;
};

/// A size in whole pixels.
struct Size {
    int width = 0;   ///< Across.
    int height = 0;  ///< Down.

    friend bool operator==(Size, Size) = default;
};

/// A rectangle of whole pixels.
struct Rect {
    int x = 0;       ///< The left edge.
    int y = 0;       ///< The top edge.
    int width = 0;   ///< Rightwards from `x`.
    int height = 0;  ///< Downwards from `y`.

    /// The far edges lie just outside it, and one with no area is empty.
    [[nodiscard]] constexpr int right() const noexcept { return x + width; }
    [[nodiscard]] constexpr int bottom() const noexcept { return y + height; }
    [[nodiscard]] constexpr bool empty() const noexcept { return width <= 0 || height <= 0; }
    friend bool operator==(Rect, Rect) = default;
};

/// An upright rectangle anywhere. It holds its left and top edges, and not the other two.
struct Box {
    float x = 0;       ///< The left edge.
    float y = 0;       ///< The top edge.
    float width = 0;   ///< Rightwards from `x`.
    float height = 0;  ///< Downwards from `y`.

    /// These follow that rule: boxes that only touch do not intersect, and one with no area is empty.
    [[nodiscard]] constexpr float right() const noexcept { return x + width; }
    [[nodiscard]] constexpr float bottom() const noexcept { return y + height; }
    [[nodiscard]] constexpr bool empty() const noexcept { return width <= 0 || height <= 0; }
    [[nodiscard]] constexpr Vec2 center() const noexcept { return {x + width / 2, y + height / 2}; }
    [[nodiscard]] constexpr bool contains(Vec2 point) const noexcept {
        return point.x >= x && point.x < right() && point.y >= y && point.y < bottom();
    }
    [[nodiscard]] constexpr bool intersects(Box other) const noexcept {
        return x < other.right() && other.x < right() && y < other.bottom() && other.y < bottom();
    }
    friend bool operator==(Box, Box) = default;
};

/// An affine transform: (x, y) becomes (a x + c y + tx, b x + d y + ty).
struct Matrix {
    float a = 1;   ///< What x adds to x.
    float b = 0;   ///< What x adds to y.
    float c = 0;   ///< What y adds to x.
    float d = 1;   ///< What y adds to y.
    float tx = 0;  ///< The move in x.
    float ty = 0;  ///< The move in y.

    /// A plain move, or a plain scaling about the origin.
    [[nodiscard]] static constexpr Matrix translation(Vec2 by) noexcept { return {1, 0, 0, 1, by.x, by.y}; }
    [[nodiscard]] static constexpr Matrix scaling(Vec2 by) noexcept { return {by.x, 0, 0, by.y, 0, 0}; }
    /// Clockwise on screen.
    [[nodiscard]] static Matrix rotation(float degrees) noexcept;

    /// Nothing if the transform flattens the plane.
    [[nodiscard]] std::optional<Matrix> inverse() const noexcept;

    /// Where a point ends up.
    [[nodiscard]] constexpr Vec2 apply(Vec2 point) const noexcept {
        return {a * point.x + c * point.y + tx, b * point.x + d * point.y + ty};
    }
    /// The smallest upright box around the transformed one.
    [[nodiscard]] Box applyToBox(Box box) const noexcept;

    /// `inner` first, then `outer`.
    friend constexpr Matrix operator*(const Matrix& outer, const Matrix& inner) noexcept {
        const Vec2 origin = outer.apply({inner.tx, inner.ty});
        return {outer.a * inner.a + outer.c * inner.b,
                outer.b * inner.a + outer.d * inner.b,
                outer.a * inner.c + outer.c * inner.d,
                outer.b * inner.c + outer.d * inner.d,
                origin.x,
                origin.y};
    }
    friend bool operator==(const Matrix&, const Matrix&) = default;
};

}  // namespace celdye
