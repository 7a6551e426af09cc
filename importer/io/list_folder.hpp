#pragma once

#include <filesystem>
#include <system_error>
#include <vector>

namespace celdye::detail {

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
