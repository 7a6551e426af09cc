// Small valid files that between them use most of each format.
#pragma once

#include <celdye/palette_file.hpp>

#include "runtime/support/bytes.hpp"

#include <array>
#include <map>
#include <string>
#include <vector>

namespace celdye::test::fuzz {

using Seeds = std::vector<detail::Bytes>;

/// The files in a folder of `tests/fuzz/seeds`.
[[nodiscard]] Seeds textSeeds(const char* folder);

[[nodiscard]] Seeds asepriteSeeds();
[[nodiscard]] Seeds swfSeeds();
[[nodiscard]] Seeds packSeeds();
/// Without their checksums.
[[nodiscard]] Seeds pieceSeeds();
[[nodiscard]] Seeds lookSeeds();
/// These two lack the checksums at their ends.
[[nodiscard]] Seeds encodedLookSeeds();
[[nodiscard]] Seeds characterSeeds();
[[nodiscard]] Seeds pngSeeds();
[[nodiscard]] Seeds gifSeeds();
/// PNG, GIF, JPEG, BMP and TGA.
[[nodiscard]] Seeds imageSeeds();
/// GIF, PNG and WebP.
[[nodiscard]] Seeds animationSeeds();
/// The `stack.xml` of an OpenRaster file, and the whole file around any such.
[[nodiscard]] Seeds layerStackSeeds();
[[nodiscard]] detail::Bytes openRasterOf(detail::ByteSpan stack);

/// Those that are not images.
inline constexpr std::array paletteFormats{PaletteFormat::Json,        PaletteFormat::Gimp,     PaletteFormat::Jasc,
                                           PaletteFormat::Hex,         PaletteFormat::PaintNet, PaletteFormat::Act,
                                           PaletteFormat::AdobeSwatch, PaletteFormat::Riff,     PaletteFormat::Lospec};
/// Each starts with its format's place in `paletteFormats`.
[[nodiscard]] Seeds paletteSeeds();

/// The files that seeds name, by path.
[[nodiscard]] const std::map<std::string, detail::Bytes>& neighbours();

}  // namespace celdye::test::fuzz
