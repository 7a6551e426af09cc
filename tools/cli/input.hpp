#pragma once

#include <celdye/import_look.hpp>
#include <celdye/look.hpp>
#include <celdye/pack_file.hpp>

#include <CLI/CLI.hpp>

#include <filesystem>
#include <optional>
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
    /// Imports with a progress bar, and prints the warnings. With a request, only its sheets are decoded.
    [[nodiscard]] ImportResult load(const LookRequest& request = {}) const;

private:
    std::filesystem::path path_;
    ImportOptions options_;
    std::vector<int> grid_;
    std::string key_;
    std::uint64_t maxMegabytes_ = ImportOptions{}.maxPixelBytes >> 20;
};

/// `--keep-item` and the other flags that leave art out.
void addSelection(CLI::App& command, Selection& keep);

/// `--look`, `--character`, `--body`, `--wear`, `--dye`, `--palette`, `--grade` and `--layer`.
class LookFlags {
public:
    void addTo(CLI::App& command);

    [[nodiscard]] Look lookOf(const AssetPtr& asset);
    /// For `Input::load`. Empty if the look depends on all the art, as one with `--palette` does.
    [[nodiscard]] LookRequest request();
    /// Whether any flag that says what is worn was given.
    [[nodiscard]] bool dresses() const;
    /// The import's files, and those that `lookOf` read.
    [[nodiscard]] std::vector<std::filesystem::path> filesReadWith(const ImportResult& imported) const;
    /// Keeps a roll off the `--body`, the slots that `--wear` names and the ramps that `--dye` does.
    void keepChoices(const Asset& asset, RollOptions& roll) const;

private:
    [[nodiscard]] Look lookOf(const AssetPtr& asset, Warnings& warnings);
    [[nodiscard]] Look startingLook(const AssetPtr& asset, Warnings& warnings);

    std::optional<std::string> name_;
    std::string character_;
    std::string body_;
    std::filesystem::path palette_;
    std::vector<std::filesystem::path> filesRead_;
    std::vector<std::string> wear_;
    std::vector<std::string> dyes_;
    std::vector<std::string> grades_;
    std::vector<std::string> layers_;
};

}  // namespace celdye::cli
