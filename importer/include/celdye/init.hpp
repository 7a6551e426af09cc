#pragma once

#include <celdye/import.hpp>

#include <filesystem>
#include <optional>
#include <span>
#include <string>
#include <vector>

namespace celdye {

/// What `writeStartingWardrobe` is told, and so need not guess.
struct InitOptions {
    ImportOptions import{};  ///< Its `sheets` become the wardrobe's.
    bool force = false;      ///< As in `OutputOptions`.
};

/// Writes a commented wardrobe for these files and folders that imports as it stands. Returns that import's warnings,
/// and one for each image that it leaves out.
Warnings writeStartingWardrobe(std::span<const std::filesystem::path> inputs, const std::filesystem::path& output,
                               const InitOptions& options = {});

}  // namespace celdye
