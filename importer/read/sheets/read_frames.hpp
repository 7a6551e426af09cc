// Art that comes as whole frames, in a file each or in one that is animated.
#pragma once

#include "importer/base/files/read_context.hpp"
#include "importer/read/document/document.hpp"
#include "importer/read/sheets/grid.hpp"

#include <filesystem>
#include <span>

namespace celdye::detail {

struct FrameFile {
    std::filesystem::path path;
    ByteSpan bytes;
};

/// Reads each image as one frame, and aligns them on their centres. Of the grid, only `key` and `duration` apply.
[[nodiscard]] Document readFrameFiles(std::span<const FrameFile> files, const Grid& grid, ReadContext& context);

}  // namespace celdye::detail
