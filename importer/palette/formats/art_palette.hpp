#pragma once

#include <celdye/asset.hpp>
#include <celdye/palette_file.hpp>

#include "importer/base/image/color_tally.hpp"
#include "runtime/support/bytes.hpp"

namespace celdye::detail {

/// The largest cell of a grid in which every cell is one colour.
[[nodiscard]] Size largestFlatCell(const Picture& picture);

/// The swatches of a strip or a grid at any scale; else an indexed image's own palette; else the colours that are
/// drawn.
[[nodiscard]] PaletteFile readImagePalette(ByteSpan bytes);

struct PalettePair {
    std::vector<Color> from;
    std::vector<Color> to;
};

/// Two images of one size, place by place, since either alone can hide where one swatch ends and an equal one begins.
/// Nothing for two sizes, or for indexed art, whose palettes go by index.
[[nodiscard]] std::optional<PalettePair> readImagePair(ByteSpan from, ByteSpan to);

[[nodiscard]] bool isSwatchStrip(ByteSpan bytes);
[[nodiscard]] Bytes writePngStrip(const PaletteFile& palette);

/// Counts each pixel that shows, as opaque.
void tallyDrawnColors(ColorTally& tally, const Picture& picture);

/// The palette that Aseprite shows on the first frame, whatever the colour mode.
[[nodiscard]] PaletteFile readAsepritePalette(ByteSpan bytes);

/// Its main palette, or the colours that it draws if they are too many for one.
[[nodiscard]] PaletteFile paletteOfAsset(const Asset& asset);

/// Counts the pixels of every cel, hidden layers too.
void tallyDrawnColors(ColorTally& tally, const Asset& asset);

}  // namespace celdye::detail
