#include "importer/base/text/unicode.hpp"

#include "runtime/support/bytes.hpp"
#include "runtime/support/text.hpp"

#include <fmt/format.h>
#include <utf8proc.h>

#include <algorithm>
#include <array>
#include <cstdlib>
#include <memory>
#include <optional>

namespace celdye::detail {
namespace {

bool isAscii(std::string_view text) noexcept {
    return std::ranges::all_of(text, [](unsigned char byte) { return byte < 0x80; });
}

/// Nothing if the text is not UTF-8.
std::optional<std::string> normalise(std::string_view text, utf8proc_option_t form) {
    utf8proc_uint8_t* mapped = nullptr;
    const utf8proc_ssize_t length = utf8proc_map(asBytes(text).data(), std::ssize(text), &mapped,
                                                 static_cast<utf8proc_option_t>(UTF8PROC_STABLE | form));
    const std::unique_ptr<utf8proc_uint8_t, decltype(&std::free)> owner{mapped, &std::free};
    if (length < 0) return std::nullopt;
    return std::string{asText({mapped, static_cast<std::size_t>(length)})};
}

}  // namespace

bool isUtf8(std::string_view text) {
    return text.find('\0') == std::string_view::npos && (isAscii(text) || normalise(text, UTF8PROC_COMPOSE));
}

std::string decomposeName(std::string_view text) {
    return isAscii(text) ? std::string{text} : normalise(text, UTF8PROC_DECOMPOSE).value_or(std::string{text});
}

std::string foldName(std::string_view text) {
    std::string folded = lowerCase(composeName(text));
    if (isAscii(folded) || !isUtf8(folded)) return folded;
    for (std::size_t at = 0; at < folded.size();) {
        utf8proc_int32_t letter = 0;
        const utf8proc_ssize_t length = utf8proc_iterate(&asBytes(folded)[at], -1, &letter);
        std::array<utf8proc_uint8_t, 4> lower{};
        if (utf8proc_encode_char(utf8proc_tolower(utf8proc_toupper(letter)), lower.data()) == length)
            std::copy_n(lower.begin(), length, &folded[at]);
        at += length;
    }
    return folded;
}

std::string printable(std::string_view text) {
    if (isUtf8(text)) return std::string{text};
    std::string shown;
    for (const std::uint8_t byte : asBytes(text))
        shown += byte < 0x80 ? std::string(1, static_cast<char>(byte)) : fmt::format("\\x{:02x}", byte);
    return shown;
}

}  // namespace celdye::detail

std::string celdye::composeName(std::string_view text) {
    return detail::isAscii(text) ? std::string{text}
                                 : detail::normalise(text, UTF8PROC_COMPOSE).value_or(std::string{text});
}
