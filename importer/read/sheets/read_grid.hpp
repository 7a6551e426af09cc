#pragma once

#include "importer/base/files/read_context.hpp"
#include "importer/read/document/document.hpp"

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

namespace celdye::detail {

/// How to cut a plain image into frames.
struct Grid {
    std::optional<Size> cell{};       ///< By default the whole image.
    std::optional<Time> duration{};   ///< Of each frame; by default 100 ms, as in Aseprite.
    std::vector<std::string> rows{};  ///< A clip for each row. With none, the cells in reading order are one clip.
};

/// Reads an image as one layer, which is named after the file.
[[nodiscard]] Document readGrid(ByteSpan bytes, const std::filesystem::path& path, const Grid& grid,
                                ReadContext& context);

/// What the sheet counts towards the limit on pixels, from its header alone.
[[nodiscard]] std::uint64_t gridPixelBytes(ByteSpan bytes);

}  // namespace celdye::detail
