#pragma once

#include <celdye/import.hpp>

#include <string>
#include <string_view>

// Text that is not UTF-8 passes through `composeName` and `foldName` with only its ASCII letters folded.
namespace celdye::detail {

/// Whether it is valid UTF-8, with no zero byte.
[[nodiscard]] bool isUtf8(std::string_view text);

/// The form in which macOS saves names (NFD).
[[nodiscard]] std::string decomposeName(std::string_view text);

/// Equal for two names that differ only in Unicode form or letter case, which some file systems take for one.
/// Each letter is where it is in `composeName(text)`.
[[nodiscard]] std::string foldName(std::string_view text);

/// For a message: with `\xNN` for each byte past ASCII, unless it is UTF-8.
[[nodiscard]] std::string printable(std::string_view text);

}  // namespace celdye::detail
