#pragma once

#include <celdye/error.hpp>
#include <celdye/look.hpp>

#include <filesystem>

namespace celdye::detail {

/// Writes every clip of a look as a part file: a property list if `file` ends in `.plist`, and plain XML otherwise.
/// The images go into one sheet, at `file` with `.png` added. Returns a warning for each kind of thing that is lost.
[[nodiscard]] Warnings writePartFile(const Look& look, const std::filesystem::path& file);

}  // namespace celdye::detail
