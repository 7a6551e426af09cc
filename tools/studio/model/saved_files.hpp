// Finds what was saved for a file, so that opening it again goes on where the work stopped.
#pragma once

#include <filesystem>
#include <string>

namespace celdye::studio {

/// The newest wardrobe beside the art that has it as its only source. Empty if there is none.
[[nodiscard]] std::filesystem::path findSavedWardrobe(const std::filesystem::path& art);

/// The newest palette beside the input that was saved for it, or for a wardrobe's only source. Empty if there is none.
[[nodiscard]] std::filesystem::path findSavedPalette(const std::filesystem::path& input);

/// The path from the folder of `holder` to `file`, for the one to name the other by.
[[nodiscard]] std::string pathFrom(const std::filesystem::path& holder, const std::filesystem::path& file);

}  // namespace celdye::studio
