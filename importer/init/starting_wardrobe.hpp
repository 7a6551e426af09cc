#pragma once

#include <celdye/import.hpp>

#include <filesystem>
#include <span>
#include <string>
#include <vector>

namespace celdye::detail {

struct InitOptions {
    ImportOptions import{};
    std::vector<int> grid{};  ///< The width and height of a plain PNG's cells, if it has any.
    std::vector<std::string> rows{};
    bool force = false;  ///< As in `OutputOptions`.
};

/// Writes a commented wardrobe for these files and folders that imports as it stands. Returns that import's warnings.
Warnings writeStartingWardrobe(std::span<const std::filesystem::path> inputs, const std::filesystem::path& output,
                               const InitOptions& options = {});

}  // namespace celdye::detail
