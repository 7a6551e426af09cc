#pragma once

#include <filesystem>
#include <vector>

namespace celdye::cli {

/// On Windows, whose shells leave this to each program, replaces a path that has `*` or `?` in its last part with the
/// files that match, sorted. One that matches nothing stays, to be reported as missing. Elsewhere it changes nothing.
[[nodiscard]] std::vector<std::filesystem::path> expandWildcards(const std::vector<std::filesystem::path>& paths);

}  // namespace celdye::cli
