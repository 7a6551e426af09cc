#pragma once

#include <celdye/import.hpp>

#include "importer/wardrobe/trace.hpp"

namespace celdye::detail {

/// `importWithReport`, which also says where the asset's pieces came from.
[[nodiscard]] ImportResult importTraced(const std::filesystem::path& input, const ImportOptions& options, Trace& trace);

}  // namespace celdye::detail
