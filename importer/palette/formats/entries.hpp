#pragma once

#include <celdye/limits.hpp>
#include <celdye/palette_file.hpp>

#include <cstddef>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace celdye::detail {

inline constexpr std::size_t maxPaletteEntries = maxCount;

/// Throws `Error` past `maxPaletteEntries`.
void addEntry(PaletteFile& palette, Color color, std::string_view name = {});

/// Throws `Error` unless it has colours, no more names than colours, and an order that has each index once.
void checkPalette(const PaletteFile& palette);

void checkEntry(std::size_t index, const PaletteFile& palette);

[[nodiscard]] bool hasAlpha(const PaletteFile& palette) noexcept;

}  // namespace celdye::detail
