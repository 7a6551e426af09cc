// Art that is for some bodies only, or that depends on what another slot wears.
#pragma once

#include "importer/build/wardrobe/pattern.hpp"
#include "importer/build/wardrobe/sources.hpp"

#include <span>

namespace celdye::detail {

/// Which looks a file is for, given what its pattern's gaps stood for. Throws `Error` for a body that is not listed.
[[nodiscard]] Condition conditionOf(const Wardrobe::Source& rule, const Captures& captures,
                                    std::span<const Body> bodies);

/// Where bodies have different numbers of frames in a clip, spreads each body's over the time that the first source
/// takes, and cuts all of them wherever any changes. They then line up frame for frame, and no drawing is lost.
void shareTimeAmongBodies(std::span<Source> sources, std::span<const Body> bodies);

/// Turns each layer that any source draws on under a condition into a group, with a variant for each condition.
/// A layer that is empty in a clip on purpose, as eyes are from behind, gets a cel with no image there to say so.
void nestVariants(std::span<Source> sources);

}  // namespace celdye::detail
