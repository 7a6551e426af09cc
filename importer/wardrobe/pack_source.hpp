#pragma once

#include "importer/bake/draft.hpp"
#include "importer/io/read_context.hpp"
#include "importer/wardrobe/wardrobe.hpp"

#include <string>

namespace celdye::detail {

/// A pack's art, which needs no preparing, freed of the slots and ramps that it was baked with.
[[nodiscard]] Draft draftOfPack(const Asset& pack, ReadContext& context);

/// Puts the rules that a pack was baked with beneath the wardrobe's own, as if it included them.
void inheritRules(Wardrobe& wardrobe, const Asset& pack, const std::string& file);

}  // namespace celdye::detail
