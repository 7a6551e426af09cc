#pragma once

#include "importer/document/document.hpp"
#include "importer/document/layer_style.hpp"

#include <span>

namespace celdye::detail::aseprite {

/// For a sprite whose groups are each drawn apart and then blended in. Gives every group a cel on every frame, and
/// numbers the cels again, since a z-index then moves a cel only among its siblings. `styles` has one for each layer.
void composeGroups(Document& document, std::span<const LayerStyle> styles);

}  // namespace celdye::detail::aseprite
