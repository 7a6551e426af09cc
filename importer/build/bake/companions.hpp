// Layers named `NAME:normal` and `NAME:emissive`, which become the surface of the layer `NAME`.
#pragma once

#include "importer/base/files/read_context.hpp"
#include "runtime/asset/art.hpp"

#include <vector>

namespace celdye::detail {

/// Applies each companion to its layer, or to all in its group; a companion that is a group does so layer for layer.
/// Returns, for each layer, whether it is a companion or inside one. One with no `NAME` beside it is ordinary art.
/// The layers must have their paths.
[[nodiscard]] std::vector<bool> applyCompanions(Art& art, ReadContext& context);

/// Removes those layers, and leaves every other cel where it was in the order of drawing.
void removeCompanions(Art& art, const std::vector<bool>& companions);

}  // namespace celdye::detail
