#pragma once

#include "runtime/support/bytes.hpp"

#include <filesystem>

namespace celdye::detail {

/// Writes beside the target and renames into place, so that a failure or a kill leaves the old file whole.
/// Makes missing folders. Throws an `Error` that names the file and the cause.
void writeFile(const std::filesystem::path& path, ByteSpan bytes);

}  // namespace celdye::detail
