#pragma once

#include <filesystem>
#include <vector>

namespace celdye {

/// What a call may replace. Every function that writes files follows one policy:
///
/// - Nothing that the call reads is replaced, by whatever path or link.
/// - A file that the caller names is replaced if it is empty or of the kind being written.
/// - Any other, such as a sheet beside its JSON, is replaced only if the same kind of call wrote it, and nothing has
///   changed it since.
///
/// A refusal is an `Error` that names the file, and it comes before anything is written. Missing folders are made, and
/// a failure or a kill leaves each older file whole.
struct OutputOptions {
    /// What the caller read to make this, such as `ImportResult::files`.
    std::vector<std::filesystem::path> protectedFiles{};
    bool force = false;  ///< Lifts the second and third rules, but never the first.
};

}  // namespace celdye
