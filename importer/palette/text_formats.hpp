#pragma once

#include <celdye/palette_file.hpp>

#include <string>
#include <string_view>

namespace celdye::detail {

[[nodiscard]] PaletteFile readGimpPalette(std::string_view text);
[[nodiscard]] std::string writeGimpPalette(const PaletteFile& palette);

[[nodiscard]] PaletteFile readJascPalette(std::string_view text);
[[nodiscard]] std::string writeJascPalette(const PaletteFile& palette);

/// Eight digits are `rrggbbaa`.
[[nodiscard]] PaletteFile readHexPalette(std::string_view text);
[[nodiscard]] std::string writeHexPalette(const PaletteFile& palette);

/// Eight digits are `aarrggbb`, unless they follow a `#`.
[[nodiscard]] PaletteFile readPaintNetPalette(std::string_view text);
[[nodiscard]] std::string writePaintNetPalette(const PaletteFile& palette);

}  // namespace celdye::detail
