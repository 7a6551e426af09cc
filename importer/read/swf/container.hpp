#pragma once

#include "runtime/asset/art.hpp"
#include "runtime/support/bytes.hpp"

#include <cstdint>
#include <optional>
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

/// The tags that matter to us, by the names in the SWF specification.
enum class TagCode : std::uint16_t {
    End = 0,
    ShowFrame = 1,
    DefineShape = 2,
    PlaceObject = 4,
    RemoveObject = 5,
    DefineBits = 6,
    DefineButton = 7,
    JpegTables = 8,
    DefineFont = 10,
    DefineText = 11,
    DoAction = 12,
    DefineSound = 14,
    SoundStreamBlock = 19,
    DefineBitsLossless = 20,
    DefineBitsJpeg2 = 21,
    DefineShape2 = 22,
    PlaceObject2 = 26,
    RemoveObject2 = 28,
    DefineShape3 = 32,
    DefineText2 = 33,
    DefineButton2 = 34,
    DefineBitsJpeg3 = 35,
    DefineBitsLossless2 = 36,
    DefineEditText = 37,
    DefineSprite = 39,
    FrameLabel = 43,
    DefineMorphShape = 46,
    DefineFont2 = 48,
    ExportAssets = 56,
    ImportAssets = 57,
    DoInitAction = 59,
    DefineVideoStream = 60,
    PlaceObject3 = 70,
    ImportAssets2 = 71,
    DoAbc = 72,
    DefineFont3 = 75,
    SymbolClass = 76,
    DefineScalingGrid = 78,
    DoAbc2 = 82,
    DefineShape4 = 83,
    DefineMorphShape2 = 84,
    DefineBitsJpeg4 = 90,
};

struct Tag {
    TagCode code;
    BitReader body;
};

/// All that follows a file's 8-byte signature, decompressed.
[[nodiscard]] Bytes unpackBody(ByteSpan file);

/// Nothing at the end of the list.
[[nodiscard]] std::optional<Tag> nextTag(BitReader& tags);

/// `problem` with the advice that suits any fault in a SWF.
[[nodiscard]] Error damaged(std::string_view problem);

}  // namespace celdye::detail::swf
