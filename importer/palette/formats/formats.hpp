#pragma once

#include <celdye/palette_file.hpp>

#include "importer/base/files/output_plan.hpp"
#include "importer/base/text/json.hpp"
#include "runtime/support/bytes.hpp"

#include <optional>
#include <string>
#include <string_view>

namespace celdye::detail {

/// The format that `bytes` are in. `extension`, in lower case, decides only between formats that have no signature.
/// `Json` stands for any JSON, and `Png` for any image.
[[nodiscard]] std::optional<PaletteFormat> detectPaletteFormat(ByteSpan bytes, std::string_view extension);

/// The format that a file with this extension is saved in.
[[nodiscard]] std::optional<PaletteFormat> formatByExtension(std::string_view extension);

/// Nothing for JSON that is not a palette.
[[nodiscard]] std::optional<PaletteFile> decodePalette(ByteSpan bytes, PaletteFormat format);

/// The palette of a palette file, an image or a sprite. Nothing if it has none of its own, and so has to be imported.
[[nodiscard]] std::optional<PaletteFile> ownPalette(ByteSpan bytes, std::string_view extension);

/// What seals a table of palettes in a PNG.
inline constexpr std::string_view textureCall = "palette texture";

/// Whether a file in a folder of palettes is one, and not a text for people to read or a table made from the others.
[[nodiscard]] bool belongsAmongPalettes(ByteSpan bytes, std::string_view extension);

/// By its name, an image in a format that can be written again with no loss.
[[nodiscard]] bool isPictureFile(const std::filesystem::path& file);

/// By its name, such an image or an Aseprite sprite. An `.ase` file is opened, since it may hold swatches.
[[nodiscard]] bool isArtFile(const std::filesystem::path& file);

/// What a palette that is saved there in this format may replace: a palette file, but not art that has a palette.
[[nodiscard]] FileKind paletteKind(const std::filesystem::path& file, PaletteFormat format);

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

/// Reads our own form, Lospec's, or a bare list of colours. Nothing if the JSON is something else, such as an export.
[[nodiscard]] std::optional<PaletteFile> readJsonPalette(std::string_view text);

/// Each is text, a list of bytes, or an object with `r`, `g`, `b` and perhaps `a`, as Unity writes it. The objects'
/// channels are from 0 to 1, unless one is over that.
[[nodiscard]] std::vector<Color> readJsonColors(const Json& list);

[[nodiscard]] std::string writeJsonPalette(const PaletteFile& palette);
[[nodiscard]] std::string writeLospecPalette(const PaletteFile& palette);

[[nodiscard]] bool isRiffPalette(ByteSpan bytes) noexcept;
[[nodiscard]] PaletteFile readRiffPalette(ByteSpan bytes);
[[nodiscard]] Bytes writeRiffPalette(const PaletteFile& palette);

/// Photoshop's colour table has no signature, only one of two lengths.
[[nodiscard]] bool hasActLength(ByteSpan bytes) noexcept;
[[nodiscard]] PaletteFile readActPalette(ByteSpan bytes);
[[nodiscard]] Bytes writeActPalette(const PaletteFile& palette);

/// Adobe's swatch exchange files share the extension `.ase` with Aseprite's sprites.
[[nodiscard]] bool isAdobeSwatch(ByteSpan bytes) noexcept;

/// Groups are flattened. Grey, CMYK and Lab become sRGB, with no colour profile.
[[nodiscard]] PaletteFile readAdobeSwatch(ByteSpan bytes);
[[nodiscard]] Bytes writeAdobeSwatch(const PaletteFile& palette);

}  // namespace celdye::detail
