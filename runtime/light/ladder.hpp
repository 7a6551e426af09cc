// Where light in the ramp mode moves each entry of a palette.
#pragma once

#include "runtime/asset/asset_data.hpp"

namespace celdye::detail {

/// For each entry of a palette, the entries one, two and three steps darker in red, green and blue, and the one a step
/// lighter in alpha. It has the form of a palette so that equal ones are one. It goes by the colours as drawn, so
/// it serves every look; it is made when first asked for, and lasts as long as the asset.
///
/// An entry of a named ramp stays on that. Any other stays among the others, and steps to the nearest in hue.
[[nodiscard]] const DyedPalette& ladderOf(const AssetData& asset, PaletteId palette);

/// The colour that is `steps` from an entry's, from -3 to 1, with the entry's own alpha. It skips one that a dye
/// erases.
[[nodiscard]] Color shadeOf(const DyedPalette& palette, const DyedPalette& ladder, std::uint8_t entry,
                            int steps) noexcept;

}  // namespace celdye::detail
