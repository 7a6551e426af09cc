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

/// Reads an animated GIF, PNG or WebP as one layer and one clip, with the file's own timing.
[[nodiscard]] Document readAnimation(ByteSpan bytes, const std::filesystem::path& path, std::optional<Color> key,
                                     ReadContext& context);

}  // namespace celdye::detail
