#pragma once

#include <celdye/import.hpp>

#include <filesystem>

namespace celdye {

/// How `checkArt` reports.
struct CheckOptions {
    ImportOptions import{};  ///< How to read the art.
    /// Whether findings that are alike become one warning, which has the place of the first and lists the others.
    bool grouped = true;
};

/// Imports `input`, and returns the importer's warnings and every gap and mismatch in the art: items missing from
/// clips or frames, timing that disagrees, missing directions, stray colours and rules that match nothing.
/// Throws `Error` if it cannot be imported.
[[nodiscard]] Warnings checkArt(const std::filesystem::path& input, const CheckOptions& options = {});

/// `importWithReport`, with the warnings of `checkArt`.
[[nodiscard]] ImportResult importChecked(const std::filesystem::path& input, const CheckOptions& options = {});

}  // namespace celdye
