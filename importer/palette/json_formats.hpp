#pragma once

#include <celdye/palette_file.hpp>

#include <optional>
#include <string>
#include <string_view>

namespace celdye::detail {

/// Reads our own form, Lospec's, or a bare list of colours. Nothing if the JSON is something else, such as an export.
[[nodiscard]] std::optional<PaletteFile> readJsonPalette(std::string_view text);

[[nodiscard]] std::string writeJsonPalette(const PaletteFile& palette);
[[nodiscard]] std::string writeLospecPalette(const PaletteFile& palette);

}  // namespace celdye::detail
