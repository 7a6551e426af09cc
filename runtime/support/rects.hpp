#pragma once

#include <celdye/geometry.hpp>

#include <algorithm>
#include <cstddef>

namespace celdye::detail {

/// The part that both cover. It is `empty()` if there is none.
template <typename AnyRect>
[[nodiscard]] constexpr AnyRect intersection(AnyRect a, AnyRect b) noexcept {
    const auto x = std::max(a.x, b.x);
    const auto y = std::max(a.y, b.y);
    const AnyRect both{x, y, std::min(a.right(), b.right()) - x, std::min(a.bottom(), b.bottom()) - y};
    return both.empty() ? AnyRect{} : both;
}

/// The smallest rectangle around both. An empty one counts for nothing.
template <typename AnyRect>
[[nodiscard]] constexpr AnyRect unite(AnyRect a, AnyRect b) noexcept {
    if (a.empty() || b.empty()) return a.empty() ? b : a;
    const auto x = std::min(a.x, b.x);
    const auto y = std::min(a.y, b.y);
    return {x, y, std::max(a.right(), b.right()) - x, std::max(a.bottom(), b.bottom()) - y};
}

[[nodiscard]] constexpr Vec2 toVec2(Point point) noexcept {
    return {static_cast<float>(point.x), static_cast<float>(point.y)};
}

[[nodiscard]] constexpr Box toBox(Rect rect) noexcept {
    return {static_cast<float>(rect.x), static_cast<float>(rect.y), static_cast<float>(rect.width),
            static_cast<float>(rect.height)};
}

[[nodiscard]] constexpr Box toBox(Size size) noexcept { return toBox(Rect{0, 0, size.width, size.height}); }

[[nodiscard]] constexpr std::size_t areaOf(Size size) noexcept {
    return static_cast<std::size_t>(size.width) * static_cast<std::size_t>(size.height);
}

/// The whole pixels that `box` touches, as far as `maxCoordinate`.
[[nodiscard]] Rect roundOut(Box box) noexcept;

}  // namespace celdye::detail
