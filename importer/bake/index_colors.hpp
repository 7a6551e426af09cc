#pragma once

#include "importer/bake/draft.hpp"

#include <array>
#include <cstdint>

namespace celdye::detail {

/// Indexes RGBA images by RGB, layer by layer, starting a new palette whenever 256 colours are not enough. An image
/// that has more by itself stays direct. If one palette does for all, the sprite's own gives its order.
void indexColors(Draft& draft);

/// The new index of each old one.
using EntryMap = std::array<std::uint8_t, 256>;

void remapEntries(Image& image, const EntryMap& newEntries) noexcept;

}  // namespace celdye::detail
