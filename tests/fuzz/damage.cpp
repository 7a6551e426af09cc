#include "tests/fuzz/damage.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <string>

namespace celdye::test::fuzz {
namespace {

constexpr auto extremeWords = std::to_array<std::uint32_t>(
    {0, 0x7fff, 0x8000, 0x100'0000, 0xff00'0000, 0x7fff'ffff, 0x8000'0000, 0xffff'ffff,
     std::bit_cast<std::uint32_t>(3e38F), std::bit_cast<std::uint32_t>(-1e12F), std::bit_cast<std::uint32_t>(2e-38F)});

constexpr auto extremeTexts = std::to_array<std::string_view>(
    {"0", "-1", "256", "65535", "16777216", "-16777216", "2147483647", "-2147483648", "1e-7", "1e-38", "1e300"});

void putWord(detail::Bytes& file, std::size_t at, std::mt19937& random) {
    const std::uint32_t word = extremeWords[random() % extremeWords.size()];
    const std::size_t width = random() % 2 == 0 ? 2 : 4;
    for (std::size_t i = 0; i < width && at + i < file.size(); ++i)
        file[at + i] = static_cast<std::uint8_t>(word >> 8 * i);
}

void replaceNextNumber(detail::Bytes& file, std::size_t from, std::mt19937& random) {
    std::string text{detail::asText(file)};
    const std::size_t first = text.find_first_of("-0123456789", from);
    if (first == std::string::npos) return;
    text.replace(first, text.find_first_not_of("-0123456789.", first) - first,
                 extremeTexts[random() % extremeTexts.size()]);
    file.assign(text.begin(), text.end());
}

}  // namespace

detail::Bytes damaged(detail::Bytes file, std::mt19937& random) {
    if (file.empty()) return file;
    const std::size_t at = random() % file.size();
    switch (random() % 8) {
        case 0: file.resize(at); break;
        case 1: file[at] = static_cast<std::uint8_t>(random()); break;
        case 2:
        case 3: file[at] ^= static_cast<std::uint8_t>(1U << random() % 8); break;
        default: std::ranges::count(file, 0) > 0 ? putWord(file, at, random) : replaceNextNumber(file, at, random);
    }
    return file;
}

}  // namespace celdye::test::fuzz
