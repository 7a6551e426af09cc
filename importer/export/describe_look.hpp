#pragma once

#include <celdye/look.hpp>

#include <string>

namespace celdye::detail {

/// What a look wears and its swatches on one line: `wear hat=hood, held=none; dye cloth=forest`.
[[nodiscard]] std::string describeLook(const Look& look);

}  // namespace celdye::detail
