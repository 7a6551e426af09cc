#pragma once

#include <celdye/palette_file.hpp>

#include "importer/image/color_tally.hpp"
#include "runtime/support/bytes.hpp"

namespace celdye::detail {

/// The swatches of a strip at any scale; else an indexed image's own palette; else the colours that are drawn.
[[nodiscard]] PaletteFile readImagePalette(ByteSpan bytes);
[[nodiscard]] bool isSwatchStrip(ByteSpan bytes);
[[nodiscard]] Bytes writePngStrip(const PaletteFile& palette);

/// Counts each pixel that shows, as opaque.
void tallyDrawnColors(ColorTally& tally, const Picture& picture);

}  // namespace celdye::detail
