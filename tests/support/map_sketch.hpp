#pragma once

#include "tests/support/sketch.hpp"

#include <cstdint>
#include <vector>

namespace celdye::test {

/// Gives a sketch the tileset `set`, whose tiles of 2x2 are `rg/by` (number 1, with the text `path`), `gg/gg`, `w./..`
/// and one of 2x3 that is all blue. The third is animated: itself for 100 ms, and then the second for 50.
void addTileset(Sketch& sketch);

/// Puts a grid of those tiles on a layer, on the first frame. `tiles` are numbers with their flips, row by row.
detail::TileGrid& addTiles(Sketch& sketch, std::string_view path, int columns, std::vector<std::uint32_t> tiles);

/// One frame of `rows`, with the slice `panel` around all of it, whose centre leaves one pixel on each side.
[[nodiscard]] Sketch panelSketch(std::string_view rows);

}  // namespace celdye::test
