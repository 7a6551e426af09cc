#pragma once

#include "runtime/support/bytes.hpp"

#include <filesystem>
#include <string>
#include <string_view>

namespace celdye::detail {

/// Throws an `Error` that names the file and the cause.
[[nodiscard]] Bytes readFile(const std::filesystem::path& path);

/// With forward slashes. Unlike `path.string()`, this keeps every script on Windows.
[[nodiscard]] std::string toUtf8(const std::filesystem::path& path);
[[nodiscard]] std::filesystem::path fromUtf8(std::string_view text);

}  // namespace celdye::detail
