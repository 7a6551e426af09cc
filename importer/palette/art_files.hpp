#pragma once

#include <filesystem>
#include <span>
#include <vector>

namespace celdye::detail {

/// The images, sprites and wardrobes that taking palettes from `files` reads: all but plain palette files.
[[nodiscard]] std::vector<std::filesystem::path> artFilesBehind(std::span<const std::filesystem::path> files);

}  // namespace celdye::detail
