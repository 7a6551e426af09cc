#pragma once

#include <filesystem>
#include <functional>
#include <span>
#include <string>
#include <system_error>
#include <vector>

namespace celdye::detail {

/// In lower case, with its dot.
[[nodiscard]] std::string extensionOf(const std::filesystem::path& file);

/// Whether a file in a folder is one to take.
using FileFilter = std::function<bool(const std::filesystem::path&)>;

/// The files at any depth that `wanted` takes, sorted, as UTF-8 paths from `folder`. Names that start with a dot are
/// left out, and links to folders are not followed. Throws `Error` if there are none.
[[nodiscard]] std::vector<std::string> filesUnder(const std::filesystem::path& folder, const FileFilter& wanted);

/// `inputs`, with each folder replaced by its `filesUnder`.
[[nodiscard]] std::vector<std::filesystem::path> expandFolders(std::span<const std::filesystem::path> inputs,
                                                               const FileFilter& wanted);

/// The names in a folder on disk, in no order. None if it is not a folder.
[[nodiscard]] inline std::vector<std::filesystem::path> listFolder(const std::filesystem::path& folder) {
    std::vector<std::filesystem::path> names;
    std::error_code failure;
    std::filesystem::directory_iterator entry{folder.empty() ? "." : folder, failure};
    for (; !failure && entry != std::filesystem::directory_iterator{}; entry.increment(failure))
        names.push_back(entry->path().filename());
    return names;
}

}  // namespace celdye::detail
