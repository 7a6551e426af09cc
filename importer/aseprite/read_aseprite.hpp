#pragma once

#include "importer/document/document.hpp"
#include "importer/io/read_context.hpp"
#include "runtime/support/bytes.hpp"

#include <filesystem>

namespace celdye::detail {

[[nodiscard]] bool isAseprite(ByteSpan bytes) noexcept;

/// What its cels will take once decoded, from their headers alone.
[[nodiscard]] std::uint64_t asepritePixelBytes(ByteSpan bytes);

/// Reads an `.aseprite` or `.ase` file from any version of Aseprite or LibreSprite.
[[nodiscard]] Document readAseprite(ByteSpan bytes, const std::filesystem::path& path, ReadContext& context);

}  // namespace celdye::detail
