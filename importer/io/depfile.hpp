#pragma once

#include <filesystem>
#include <span>
#include <string>

namespace celdye::detail {

/// A Makefile rule that makes `target` depend on `sources`, with absolute paths, as Make, Ninja and CMake read it.
/// Throws `Error` for a path with a line break, which the format cannot hold.
[[nodiscard]] std::string makeDepfile(const std::filesystem::path& target,
                                      std::span<const std::filesystem::path> sources);

}  // namespace celdye::detail
