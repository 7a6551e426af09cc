#include "runtime/support/crc32.hpp"

#include <array>
#include <utility>

namespace celdye::detail {
namespace {

constexpr std::size_t bytesAtOnce = 16;

/// `remainders[n][b]` is the remainder of the byte `b` followed by `n` zero bytes.
constexpr auto remainders = [] {
    std::array<std::array<std::uint32_t, 256>, bytesAtOnce> tables{};
    for (std::uint32_t byte = 0; byte < 256; ++byte) {
        std::uint32_t remainder = byte;
        for (auto& table : tables) {
            for (int bit = 0; bit < 8; ++bit) remainder = remainder >> 1 ^ (remainder & 1 ? 0xEDB88320 : 0);
            table[byte] = remainder;
        }
    }
    return tables;
}();

/// The look-ups do not wait for one another, which makes this several times faster than a byte at a time.
template <std::size_t... At>
std::uint32_t addStride(std::uint32_t crc, const std::uint8_t* bytes, std::index_sequence<At...> /*unused*/) noexcept {
    return (remainders[bytesAtOnce - 1 - At][(bytes[At] ^ (At < 4 ? crc >> (8 * At % 32) : 0)) & 0xFF] ^ ...);
}

}  // namespace

std::uint32_t crc32(ByteSpan bytes) noexcept {
    std::uint32_t crc = 0xFFFFFFFF;
    for (; bytes.size() >= bytesAtOnce; bytes = bytes.subspan(bytesAtOnce))
        crc = addStride(crc, bytes.data(), std::make_index_sequence<bytesAtOnce>{});
    for (const std::uint8_t byte : bytes) crc = crc >> 8 ^ remainders[0][(crc ^ byte) & 0xFF];
    return ~crc;
}

}  // namespace celdye::detail
