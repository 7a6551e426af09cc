#include "importer/io/unicode.hpp"

#include "runtime/support/bytes.hpp"
#include "runtime/support/text.hpp"

#include <fmt/format.h>
#include <utf8proc.h>

#include <algorithm>
#include <cstdlib>
#include <memory>
#include <optional>

namespace celdye::detail {
namespace {

bool isAscii(std::string_view text) noexcept {
    return std::ranges::all_of(text, [](unsigned char byte) { return byte < 0x80; });
}

/// Nothing if the text is not UTF-8.
std::optional<std::string> mapUnicode(std::string_view text, int options) {
    utf8proc_uint8_t* mapped = nullptr;
    const utf8proc_ssize_t length =
        utf8proc_map(asBytes(text).data(), std::ssize(text), &mapped,
                     static_cast<utf8proc_option_t>(UTF8PROC_STABLE | UTF8PROC_COMPOSE | options));
    const std::unique_ptr<utf8proc_uint8_t, decltype(&std::free)> owner{mapped, &std::free};
    if (length < 0) return std::nullopt;
    return std::string{asText({mapped, static_cast<std::size_t>(length)})};
}

}  // namespace

bool isUtf8(std::string_view text) {
    return text.find('\0') == std::string_view::npos && (isAscii(text) || mapUnicode(text, 0));
}

std::string composed(std::string_view text) {
    return isAscii(text) ? std::string{text} : mapUnicode(text, 0).value_or(std::string{text});
}

std::string foldName(std::string_view text) {
    return isAscii(text) ? lowerCase(text) : mapUnicode(text, UTF8PROC_CASEFOLD).value_or(lowerCase(text));
}

std::string printable(std::string_view text) {
    if (isUtf8(text)) return std::string{text};
    std::string shown;
    for (const std::uint8_t byte : asBytes(text))
        shown += byte < 0x80 ? std::string(1, static_cast<char>(byte)) : fmt::format("\\x{:02x}", byte);
    return shown;
}

}  // namespace celdye::detail
