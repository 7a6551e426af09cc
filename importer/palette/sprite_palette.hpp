#pragma once

#include <celdye/asset.hpp>
#include <celdye/palette_file.hpp>

#include "importer/image/color_tally.hpp"
#include "runtime/support/bytes.hpp"

namespace celdye::detail {

/// The palette that Aseprite shows on the first frame, whatever the colour mode.
[[nodiscard]] PaletteFile readAsepritePalette(ByteSpan bytes);

/// Its main palette, or the colours that it draws if they are too many for one.
[[nodiscard]] PaletteFile paletteOfAsset(const Asset& asset);

/// Counts the pixels of every cel, hidden layers too.
void tallyDrawnColors(ColorTally& tally, const Asset& asset);

}  // namespace celdye::detail
