#pragma once

#include <celdye/picture.hpp>

#include <array>
#include <variant>

// Flash's filters. Their lengths are in pixels of the stage, however the part is scaled or turned.
namespace celdye::detail::timeline {

/// A box blur, repeated.
struct Blur {
    Vec2 size{};  ///< The whole width and height of the box.
    int passes = 1;
};

/// A glow, or with an offset a drop shadow.
struct Glow {
    Blur blur{};
    Color color{};
    float strength = 1;
    Vec2 offset{};
    bool inner = false;
    bool knockout = false;
    bool hideObject = false;
};

/// A row for each of red, green, blue and alpha: its share of those four, and an offset from 0 to 255.
struct ColorMatrix {
    std::array<float, 20> values{};
};

using Filter = std::variant<Blur, Glow, ColorMatrix>;

/// How far past a part's edge the filter can draw.
[[nodiscard]] float reachOf(const Filter& filter);

/// Whether turning a part and then filtering it gives the same as the other way round, near enough.
[[nodiscard]] bool ignoresDirection(const Filter& filter);

/// `scale` is the picture's pixels for each of the stage's.
void applyFilter(const Filter& filter, Picture& picture, float scale);

}  // namespace celdye::detail::timeline
