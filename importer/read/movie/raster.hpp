#pragma once

#include <celdye/picture.hpp>

#include "runtime/asset/art.hpp"

#include <array>
#include <variant>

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

// Flash's filters. Their lengths are in pixels of the stage, however the part is scaled or turned.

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
