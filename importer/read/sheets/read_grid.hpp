#pragma once

#include "importer/base/files/read_context.hpp"
#include "importer/read/document/document.hpp"
#include "importer/read/sheets/grid.hpp"

#include <filesystem>

namespace celdye::detail {

/// Reads an image as one layer, which is named after the file, or as a slot `character` if it holds several.
[[nodiscard]] Document readGrid(ByteSpan bytes, const std::filesystem::path& path, const Grid& grid,
                                ReadContext& context);

}  // namespace celdye::detail
