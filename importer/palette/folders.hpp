#pragma once

#include <filesystem>
#include <functional>
#include <span>
#include <string>
#include <vector>

namespace celdye::detail {

/// In lower case, with its dot.
[[nodiscard]] std::string extensionOf(const std::filesystem::path& file);

/// Whether a file in a folder is one to take.
using FileFilter = std::function<bool(const std::filesystem::path&)>;

/// By its name, a PNG, a GIF or an Aseprite sprite. An `.ase` file is opened, since it may hold swatches.
[[nodiscard]] bool isArtFile(const std::filesystem::path& file);

/// The files at any depth that `wanted` takes, sorted, as UTF-8 paths from `folder`. Names that start with a dot are
/// left out, and links to folders are not followed. Throws `Error` if there are none.
[[nodiscard]] std::vector<std::string> filesUnder(const std::filesystem::path& folder, const FileFilter& wanted);

/// `inputs`, with each folder replaced by its `filesUnder`.
[[nodiscard]] std::vector<std::filesystem::path> expandFolders(std::span<const std::filesystem::path> inputs,
                                                               const FileFilter& wanted);

}  // namespace celdye::detail
