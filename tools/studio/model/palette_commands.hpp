// What the palette editor can do. Each command returns the changed palette, for `Session::setPalette`.
#pragma once

#include <celdye/palette_file.hpp>

#include <cstddef>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace celdye::studio {

using Entries = std::span<const std::size_t>;

struct HslShift {
    float hue = 0;         ///< In degrees.
    float saturation = 0;  ///< These two run from -1 to 1.
    float lightness = 0;
};

[[nodiscard]] PaletteFile setEntries(PaletteFile palette, Entries entries, Color color);
[[nodiscard]] PaletteFile setAlpha(PaletteFile palette, Entries entries, std::uint8_t alpha);
[[nodiscard]] PaletteFile shiftEntries(PaletteFile palette, Entries entries, HslShift shift);
[[nodiscard]] PaletteFile nameEntry(PaletteFile palette, std::size_t entry, std::string name);
/// Shows the entries where `target` is shown now. No index changes.
[[nodiscard]] PaletteFile moveEntries(PaletteFile palette, Entries entries, std::size_t target);

/// The colours as hex text, which other programs can paste.
[[nodiscard]] std::string copyColors(const PaletteFile& palette, Entries entries);
/// One colour fills all the entries. Several go in order, and run on past a lone entry. Throws `Error` for other text.
[[nodiscard]] PaletteFile pasteColors(PaletteFile palette, Entries entries, std::string_view text);

}  // namespace celdye::studio
