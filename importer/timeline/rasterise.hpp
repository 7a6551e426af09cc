#pragma once

#include "importer/timeline/movie.hpp"

#include <vector>

namespace celdye::detail::timeline {

/// Rasterises each drawing once, at the largest size that the symbol's frames show it. The list is in the order of
/// `rasterIndex`, and a drawing that never shows is empty.
[[nodiscard]] std::vector<Raster> rasteriseDrawings(const Movie& movie, SymbolId root, int frameCount,
                                                    ReadContext& context);

}  // namespace celdye::detail::timeline
