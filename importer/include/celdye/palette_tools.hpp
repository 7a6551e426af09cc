// What artists do with palettes themselves.
#pragma once

#include <celdye/asset.hpp>
#include <celdye/palette_file.hpp>
#include <celdye/palette_table.hpp>
#include <celdye/picture.hpp>

#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <span>
#include <string>
#include <vector>

namespace celdye {

/// How `sortPalette` orders entries. Transparent ones always come first.
enum class PaletteOrder : std::uint8_t {
    Lightness,  ///< From dark to light.
    Hue,        ///< Greys, and then round the wheel from red.
    Ramps,      ///< As `findRamps` groups them, and then the rest by lightness.
};

/// With its entries moved, each with its name.
[[nodiscard]] PaletteFile sortPalette(const PaletteFile& palette, PaletteOrder order);

/// The entries of all, in order, but for those within `tolerance` of an earlier one in every channel.
[[nodiscard]] PaletteFile mergePalettes(std::span<const PaletteFile> palettes, int tolerance = 0);

/// What `comparePalettes` finds. Each colour is listed once.
struct PaletteComparison {
    std::vector<Color> shared{};        ///< Those that both have.
    std::vector<Color> onlyInFirst{};   ///< Those that the second lacks.
    std::vector<Color> onlyInSecond{};  ///< Those that the first lacks.
    bool sameOrder = false;             ///< Whether they match entry for entry.
};

/// Colours count as the same if they are within `tolerance` in every channel.
[[nodiscard]] PaletteComparison comparePalettes(const PaletteFile& first, const PaletteFile& second, int tolerance = 0);

/// Guesses which colours are shades of one material, and names each group after its hue. Those are neighbours if the
/// palette is laid out in ramps, and else any colours of one tint. Throws `Error` past 1,024 colours.
[[nodiscard]] std::vector<Ramp> findRamps(const PaletteFile& palette);

/// From 2 to 32 shades from dark to light, around `color` and shifted in hue as `shadeRamp` does it.
[[nodiscard]] PaletteFile makeRamp(Color color, std::size_t steps = 5);

/// The swatches in any file: a wardrobe's ramps, a table's rows, or a palette's entries as swatches of one colour.
/// A picture is a table if `options` has its axis, or if `isPaletteTable`.
[[nodiscard]] std::vector<Ramp> loadSwatches(const std::filesystem::path& file, const TableOptions& options,
                                             std::vector<std::filesystem::path>& filesRead);

/// A warning for each two swatches of a ramp that most people tell apart, but not those with protanopia, deuteranopia
/// or tritanopia. Throws `Error` for a ramp of over 1,024 swatches.
[[nodiscard]] Warnings findLookAlikes(std::span<const Ramp> ramps);

/// Every swatch under its name, and each colour over its hex code. Throws `Error` past 8,192 colours.
[[nodiscard]] Picture drawSwatchCard(std::span<const Ramp> ramps);

}  // namespace celdye
