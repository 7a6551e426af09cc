// Slices as sprites, and nine-slices.
#pragma once

#include <celdye/slice.hpp>

#include "runtime/draw/draw_list.hpp"

namespace celdye::detail {

/// Replaces `list` with the part of a character's items that is inside the slice, moved and resized to its area.
void cutSlice(DrawItems items, const Character& character, const SliceOptions& options, DrawList& list);

}  // namespace celdye::detail
