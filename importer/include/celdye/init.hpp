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

/// What became of one image. One that is used has what draws it again.
struct InitFile {
    std::string path{};                ///< From the folder that it was found in.
    std::string leftOut{};             ///< The reason, if it is.
    std::string layer{};               ///< Empty if the file keeps its own layers, or is the sheet of another.
    std::vector<std::string> clips{};  ///< One for each row.
    std::string body{};                ///< Empty if it is for every body.
    std::string ramp{};                ///< If the file is a recolour, the ramp to dye.
    std::string swatch{};              ///< The swatch to dye that with.
};

/// What `writeStartingWardrobe` made of its inputs.
struct InitResult {
    Warnings warnings;              ///< Those of importing the wardrobe, and of the images that it leaves out.
    std::vector<InitFile> files{};  ///< Every image that it found, used or not.
};

/// Writes a commented wardrobe for these files and folders that imports as it stands. Recoloured copies become
/// swatches, which go into a file beside it, as credits do.
InitResult writeStartingWardrobe(std::span<const std::filesystem::path> inputs, const std::filesystem::path& output,
                                 const InitOptions& options = {});

/// What `celdye init --json` prints.
[[nodiscard]] std::string describeAsJson(std::span<const InitFile> files);

}  // namespace celdye
