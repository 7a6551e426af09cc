#include "importer/flash/format/bit_reader.hpp"

#include "importer/io/unicode.hpp"

namespace celdye::detail::swf {

std::uint32_t BitReader::bits(unsigned count) {
    for (; bitsLeft_ < count; bitsLeft_ += 8) buffer_ = buffer_ << 8 | bytes_.read<std::uint8_t>();
    bitsLeft_ -= count;
    return static_cast<std::uint32_t>(buffer_ >> bitsLeft_ & ((std::uint64_t{1} << count) - 1));
}

std::int32_t BitReader::signedBits(unsigned count) {
    return count == 0 ? 0 : static_cast<std::int32_t>(bits(count) << (32 - count)) >> (32 - count);
}

ByteSpan BitReader::take(std::uint64_t count) {
    align();
    return bytes_.take(count);
}

std::string_view BitReader::string() {
    const std::string_view ahead = asText(ByteReader{bytes_}.take(remaining()));
    const std::string_view text = ahead.substr(0, ahead.find('\0'));
    take(text.size() + 1);
    if (!isUtf8(text)) throw Error("a name or label is not UTF-8", "Publish the file for Flash Player 6 or later.");
    return text;
}

Color BitReader::color(bool withAlpha) { return {u8(), u8(), u8(), withAlpha ? u8() : std::uint8_t{255}}; }

Box BitReader::rect() {
    align();
    const unsigned size = bits(5);
    std::array<float, 4> sides{};
    for (float& side : sides) side = static_cast<float>(signedBits(size)) / twipsPerPixel;
    const auto [left, right, top, bottom] = sides;
    return {left, top, right - left, bottom - top};
}

Matrix BitReader::matrix() {
    align();
    const auto readPair = [this](float& first, float& second, float one) {
        const unsigned size = bits(5);
        first = static_cast<float>(signedBits(size)) / one;
        second = static_cast<float>(signedBits(size)) / one;
    };
    Matrix result;
    if (flag()) readPair(result.a, result.d, 0x10000);
    if (flag()) readPair(result.b, result.c, 0x10000);
    readPair(result.tx, result.ty, twipsPerPixel);
    return result;
}

ColorTransform BitReader::colorTransform(bool withAlpha) {
    align();
    const bool adds = flag();
    const bool multiplies = flag();
    const unsigned size = bits(4);
    const auto readTerms = [&](std::array<float, 4>& terms, float one) {
        for (float& term : std::span{terms}.first(withAlpha ? 4 : 3)) term = static_cast<float>(signedBits(size)) / one;
    };
    ColorTransform result;
    if (multiplies) readTerms(result.multiply, 0x100);
    if (adds) readTerms(result.add, 1);
    return result;
}

}  // namespace celdye::detail::swf
