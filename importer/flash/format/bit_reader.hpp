#pragma once

#include "runtime/asset/art.hpp"
#include "runtime/support/bytes.hpp"

#include <cstdint>
#include <string_view>

namespace celdye::detail::swf {

/// SWF measures in twentieths of a pixel.
inline constexpr float twipsPerPixel = 20;

/// Reads SWF's basic types. Whatever is not a bit field starts on the next whole byte.
class BitReader {
public:
    explicit BitReader(ByteSpan bytes) noexcept : bytes_(bytes) {}
    explicit BitReader(Bytes&&) = delete;

    [[nodiscard]] std::size_t remaining() const noexcept { return bytes_.remaining(); }

    /// Up to 32 of them.
    std::uint32_t bits(unsigned count);
    std::int32_t signedBits(unsigned count);
    bool flag() { return bits(1) != 0; }
    void align() noexcept { bitsLeft_ = 0; }

    template <typename Number>
    Number read() {
        align();
        return bytes_.read<Number>();
    }
    std::uint8_t u8() { return read<std::uint8_t>(); }
    std::uint16_t u16() { return read<std::uint16_t>(); }
    float fixed8() { return static_cast<float>(read<std::int16_t>()) / 0x100; }
    float fixed16() { return static_cast<float>(read<std::int32_t>()) / 0x10000; }

    ByteSpan take(std::uint64_t count);
    ByteSpan rest() { return take(remaining()); }
    std::string_view string();
    Color color(bool withAlpha);
    /// These two are in pixels.
    Box rect();
    Matrix matrix();
    ColorTransform colorTransform(bool withAlpha);

private:
    ByteReader bytes_;
    std::uint64_t buffer_ = 0;
    unsigned bitsLeft_ = 0;
};

/// Whether bit `index`, counted from the lowest, is set.
[[nodiscard]] constexpr bool hasBit(unsigned flags, unsigned index) noexcept { return (flags >> index & 1U) != 0; }

}  // namespace celdye::detail::swf
