#pragma once

#include <celdye/palette_file.hpp>

#include "importer/io/output_plan.hpp"
#include "runtime/support/bytes.hpp"

#include <optional>
#include <string_view>

namespace celdye::detail {

/// The format that `bytes` are in. `extension`, in lower case, decides only between formats that have no signature.
/// `Json` stands for any JSON, and `Png` for any image.
[[nodiscard]] std::optional<PaletteFormat> detectPaletteFormat(ByteSpan bytes, std::string_view extension);

/// The format that a file with this extension is saved in.
[[nodiscard]] std::optional<PaletteFormat> formatByExtension(std::string_view extension);

/// Nothing for JSON that is not a palette.
[[nodiscard]] std::optional<PaletteFile> decodePalette(ByteSpan bytes, PaletteFormat format);
[[nodiscard]] Bytes encodePalette(const PaletteFile& palette, PaletteFormat format);

/// What a palette that is saved there in this format may replace: a palette file, but not art that has a palette.
[[nodiscard]] FileKind paletteKind(const std::filesystem::path& file, PaletteFormat format);

/// By a name such as `gpl` or `riff`. Throws `Error` for an unknown one.
[[nodiscard]] PaletteFormat paletteFormatNamed(std::string_view name);

}  // namespace celdye::detail
