#pragma once

#include "importer/base/files/read_context.hpp"
#include "importer/read/document/document.hpp"
#include "importer/read/sheets/grid.hpp"

#include <filesystem>

namespace celdye::detail {

/// Reads an image as one layer, which is named after the file, or as a slot `character` if it holds several.
[[nodiscard]] Document readGrid(ByteSpan bytes, const std::filesystem::path& path, const Grid& grid,
                                ReadContext& context);

/// The same layers, frames and clips with no cels, from the image's header alone.
[[nodiscard]] Document readBlankGrid(ByteSpan bytes, const std::filesystem::path& path, const Grid& grid,
                                     ReadContext& context);

/// What a sheet counts towards the limit on pixels until it is decoded. From then on, what is cut from it counts.
[[nodiscard]] std::uint64_t expectedSheetBytes(ByteSpan bytes, const Grid& grid);

}  // namespace celdye::detail
