#pragma once

#include "runtime/asset/art.hpp"

namespace celdye::detail {

/// Keeps one of each set of equal images, and none that no cel shows.
void deduplicateImages(Art& art);

}  // namespace celdye::detail
