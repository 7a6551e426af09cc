#pragma once

#include <celdye/import.hpp>

#include <filesystem>

namespace celdye {

/// How `savePack` writes.
struct PackOptions {
    /// If given, a Makefile rule is written there too, which makes the pack depend on all that the import read.
    std::filesystem::path depfile{};
    bool force = false;  ///< As in `OutputOptions`.
};

/// Writes what was imported as a pack, for `loadPack`. It never replaces a file that the import read.
void savePack(const ImportResult& imported, const std::filesystem::path& file, const PackOptions& options = {});

}  // namespace celdye
