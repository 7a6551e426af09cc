#pragma once

#include "importer/flash/format/bit_reader.hpp"

#include <optional>

namespace celdye::detail::swf {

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
