#pragma once

#include "importer/bake/draft.hpp"
#include "importer/bake/palettes.hpp"
#include "importer/io/read_context.hpp"
#include "runtime/asset/dressing.hpp"

#include <span>

namespace celdye::detail {

/// The first half of baking: all that one source needs, whatever it is merged with.
[[nodiscard]] Draft prepare(Document document, ReadContext& context);

/// The second half. `reaches` has one element for each of the dressing's ramps.
[[nodiscard]] AssetPtr finish(Draft draft, Dressing dressing, std::span<const RampReach> reaches = {});

/// Both halves, for a source with no wardrobe.
[[nodiscard]] AssetPtr bake(Document document, ReadContext& context);

}  // namespace celdye::detail
