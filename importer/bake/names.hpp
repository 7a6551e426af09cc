#pragma once

#include "importer/io/read_context.hpp"
#include "runtime/asset/art.hpp"

#include <cstddef>
#include <string>
#include <string_view>

namespace celdye::detail {

/// `NAME #2` for the second thing called `NAME`; the first keeps its name.
[[nodiscard]] std::string numberedName(std::string_view name, std::size_t number);

/// Renames the later of two clips, or of two sibling layers, of one name, with a warning. Fills in each layer's path.
void numberRepeatedNames(Art& art, ReadContext& context);

}  // namespace celdye::detail
