#include "importer/base/text/base64.hpp"

namespace celdye::detail {

std::optional<Bytes> decodeBase64(std::string_view text) {
    constexpr std::string_view alphabet = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    Bytes bytes;
    std::size_t bits = 0;
    int count = 0;
    for (const char letter : text) {
        if (letter == '=' || letter == '\r' || letter == '\n' || letter == '\t' || letter == ' ') continue;
        const std::size_t value = alphabet.find(letter);
        if (value == std::string_view::npos) return std::nullopt;
        bits = bits << 6 | value;
        count += 6;
        if (count < 8) continue;
        count -= 8;
        bytes.push_back(static_cast<std::uint8_t>(bits >> count));
    }
    return bytes;
}

}  // namespace celdye::detail
