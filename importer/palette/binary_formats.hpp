#pragma once

#include <celdye/palette_file.hpp>

#include "runtime/support/bytes.hpp"

namespace celdye::detail {

[[nodiscard]] bool isRiffPalette(ByteSpan bytes) noexcept;
[[nodiscard]] PaletteFile readRiffPalette(ByteSpan bytes);
[[nodiscard]] Bytes writeRiffPalette(const PaletteFile& palette);

/// Photoshop's colour table has no signature, only one of two lengths.
[[nodiscard]] bool hasActLength(ByteSpan bytes) noexcept;
[[nodiscard]] PaletteFile readActPalette(ByteSpan bytes);
[[nodiscard]] Bytes writeActPalette(const PaletteFile& palette);

}  // namespace celdye::detail
