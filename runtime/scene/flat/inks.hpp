// Flattening without colours. A flat holds an ink for each pixel: a recipe such as "entry 7 of the second palette, at
// alpha 160, over ink 3". So one flat serves every colouring, and each of those is one row with a colour for each ink.
#pragma once

#include <celdye/detail/inline_vector.hpp>

#include "runtime/draw/draw_list.hpp"
#include "runtime/support/rects.hpp"

#include <cstdint>
#include <optional>
#include <vector>

namespace celdye::detail {

/// What some quads take their colours from.
struct Painter {
    const DyedPalette* palette = nullptr;
    ColorTransform color{};
    const AssetData* asset = nullptr;  ///< These two say which palette was dyed.
    PaletteId paletteId{};
};

using Painters = InlineVector<Painter, 16>;

struct Ink {
    std::uint8_t painter = 0;
    std::uint8_t index = 0;
    std::uint8_t alpha = 0;    ///< The pixel's own.
    std::uint8_t opacity = 0;  ///< Its cel's.
    std::uint8_t under = 0;    ///< The earlier ink that shows through it.

    friend bool operator==(Ink, Ink) = default;
};

/// At most 256 inks, of which the first is no ink at all. It only grows, so any number of flats can share one.
using Legend = std::vector<Ink>;

/// An ink for each pixel of an area, row by row. Those along its edges have none.
struct Flat {
    Rect area;
    std::vector<std::uint8_t> inks;
    bool mixes = false;  ///< Whether any of them lies over another.

    /// From its pixels to the space that its area is in.
    [[nodiscard]] Matrix placement() const noexcept { return Matrix::translation(toVec2({area.x, area.y})); }
};

/// Whether the items are an indexed stack, with few enough painters. Adds those that the list lacks.
[[nodiscard]] bool listPainters(DrawItems items, Painters& painters);
/// The number of a quad's painter.
[[nodiscard]] std::size_t painterOf(const DrawItem& quad, const Painters& painters) noexcept;

/// The items, which `listPainters` has accepted, after `toFlat`. It holds for all painters whose palettes have the same
/// alphas. If the legend has no room for their inks, it stays as it was and there is no flat.
[[nodiscard]] std::optional<Flat> flatten(DrawItems items, const Matrix& toFlat, const Painters& painters,
                                          Legend& legend);

/// Ink 1 beside all that is at least half opaque. It takes any items.
[[nodiscard]] Flat traceOutline(DrawItems items, const Matrix& toFlat);

/// The colour of each ink, exactly as the compositor would give it, and the palette index on top in it.
void paint(const Legend& legend, const Painters& painters, std::vector<Color>& colors,
           std::vector<std::uint8_t>& indices);

}  // namespace celdye::detail
