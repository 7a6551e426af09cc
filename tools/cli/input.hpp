#pragma once

#include <celdye/import.hpp>
#include <celdye/look.hpp>

#include <CLI/CLI.hpp>

#include <filesystem>
#include <string>
#include <vector>

namespace celdye::cli {

/// The `INPUT` argument and the import options that every subcommand which reads art shares.
class Input {
public:
    void addTo(CLI::App& command);

    [[nodiscard]] std::filesystem::path path() const;
    [[nodiscard]] ImportOptions options() const;
    /// Imports with a progress bar, and prints the warnings.
    [[nodiscard]] ImportResult load() const;

private:
    std::string path_;
    ImportOptions options_;
    std::uint64_t maxMegabytes_ = ImportOptions{}.maxPixelBytes >> 20;
};

/// `--look`, `--wear`, `--dye`, `--palette` and `--layer`.
class LookFlags {
public:
    void addTo(CLI::App& command);

    [[nodiscard]] Look lookOf(const AssetPtr& asset) const;

private:
    std::string name_ = "default";
    std::string palette_;
    std::vector<std::string> wear_;
    std::vector<std::string> dyes_;
    std::vector<std::string> layers_;
};

}  // namespace celdye::cli
