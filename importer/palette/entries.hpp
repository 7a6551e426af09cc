#pragma once

#include <celdye/palette_file.hpp>

#include <cstddef>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace celdye::detail {

inline constexpr std::size_t maxPaletteEntries = 65'535;

/// Throws `Error` past `maxPaletteEntries`.
void addEntry(PaletteFile& palette, Color color, std::string_view name = {});

[[nodiscard]] std::string_view entryName(const PaletteFile& palette, std::size_t index) noexcept;

/// Every index, in the order to show them.
[[nodiscard]] std::vector<std::size_t> displayOrder(const PaletteFile& palette);

/// The entries that indices, ranges and names stand for, such as `0`, `4-7` and `outline`.
[[nodiscard]] std::vector<std::size_t> findEntries(std::span<const std::string> choices, const PaletteFile& palette);

/// Throws `Error` unless it has colours, no more names than colours, and an order that has each index once.
void checkPalette(const PaletteFile& palette);

void checkEntry(std::size_t index, const PaletteFile& palette);

[[nodiscard]] bool hasAlpha(const PaletteFile& palette) noexcept;

/// `#rrggbb`, or `#rrggbbaa` if it is not opaque.
[[nodiscard]] std::string shortHex(Color color);

}  // namespace celdye::detail
