#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

// What the text formats share.
namespace celdye::detail {

/// Without its BOM and the blanks at either end.
[[nodiscard]] std::string_view textBody(std::string_view text) noexcept;

/// Throws `Error` unless it is UTF-8. A comment needs no decoding, so it is left out of this.
std::string_view checkedUtf8(std::string_view text);

/// Removes the first word of a trimmed line, and the blanks after it.
std::string_view takeWord(std::string_view& line) noexcept;

/// Nothing unless all of `text` is a number in decimal.
[[nodiscard]] std::optional<std::size_t> parseWhole(std::string_view text) noexcept;

/// Both throw `Error` for text that is not valid.
[[nodiscard]] std::u16string toUtf16(std::string_view text);
[[nodiscard]] std::string fromUtf16(std::u16string_view text);

}  // namespace celdye::detail
