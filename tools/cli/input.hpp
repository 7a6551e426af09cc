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
    /// Adds the options alone, for a subcommand that takes its inputs in another way.
    void addOptionsTo(CLI::App& command);

    [[nodiscard]] const std::filesystem::path& path() const { return path_; }
    [[nodiscard]] ImportOptions options() const;
    /// Imports with a progress bar, and prints the warnings.
    [[nodiscard]] ImportResult load() const;

private:
    std::filesystem::path path_;
    ImportOptions options_;
    std::vector<int> grid_;
    std::string key_;
    std::uint64_t maxMegabytes_ = ImportOptions{}.maxPixelBytes >> 20;
};

/// `--look`, `--body`, `--wear`, `--dye`, `--palette` and `--layer`.
class LookFlags {
public:
    void addTo(CLI::App& command);

    [[nodiscard]] Look lookOf(const AssetPtr& asset);
    /// The import's files, and those that `lookOf` read.
    [[nodiscard]] std::vector<std::filesystem::path> filesReadWith(const ImportResult& imported) const;
    /// Keeps a roll off the `--body`, the slots that `--wear` names and the ramps that `--dye` does.
    void keepChoices(const Asset& asset, RollOptions& roll) const;

private:
    std::string name_ = "default";
    std::string body_;
    std::filesystem::path palette_;
    std::vector<std::filesystem::path> paletteFiles_;
    std::vector<std::string> wear_;
    std::vector<std::string> dyes_;
    std::vector<std::string> layers_;
};

}  // namespace celdye::cli
