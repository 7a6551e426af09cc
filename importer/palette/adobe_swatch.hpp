#pragma once

#include <celdye/palette_file.hpp>

#include "runtime/support/bytes.hpp"

namespace celdye::detail {

/// Adobe's swatch exchange files share the extension `.ase` with Aseprite's sprites.
[[nodiscard]] bool isAdobeSwatch(ByteSpan bytes) noexcept;

/// Groups are flattened. Grey, CMYK and Lab become sRGB, with no colour profile.
[[nodiscard]] PaletteFile readAdobeSwatch(ByteSpan bytes);
[[nodiscard]] Bytes writeAdobeSwatch(const PaletteFile& palette);

}  // namespace celdye::detail
