#pragma once

#include "importer/io/read_context.hpp"
#include "runtime/asset/art.hpp"

namespace celdye::detail {

/// Puts the names of layers, clips and slices into the Unicode form that a programmer types.
void composeNames(Art& art);

/// Renames the later of two clips, or of two sibling layers, of one name, with a warning. Fills in each layer's path.
void numberRepeatedNames(Art& art, ReadContext& context);

}  // namespace celdye::detail
