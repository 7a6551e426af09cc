#pragma once

#include <celdye/picture.hpp>

#include "importer/export/shots.hpp"

#include <span>
#include <vector>

namespace celdye::detail {

/// Whole frames on a grid, which every engine's importer reads. Equal frames share a cell.
struct SheetPicture {
    Picture picture;
    std::vector<Rect> cells;  ///< For each shot.
};

[[nodiscard]] SheetPicture drawSheet(const Look& look, std::span<const Shot> shots, Rect canvas);

/// Pictures of one size in rows of `columns`. Throws `Error` past the limit on pixels.
[[nodiscard]] Picture layOutGrid(std::span<const Picture> cells, int columns);

/// For a grid that is about as wide as it is high.
[[nodiscard]] int squareColumns(std::size_t cells) noexcept;

}  // namespace celdye::detail
