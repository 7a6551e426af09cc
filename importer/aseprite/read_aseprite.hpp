#pragma once

#include "importer/document/document.hpp"
#include "importer/io/read_context.hpp"
#include "runtime/support/bytes.hpp"

#include <filesystem>

namespace celdye::detail {

[[nodiscard]] bool isAseprite(ByteSpan bytes) noexcept;

/// Reads an `.aseprite` or `.ase` file from any version of Aseprite or LibreSprite.
[[nodiscard]] Document readAseprite(ByteSpan bytes, const std::filesystem::path& path, ReadContext& context);

}  // namespace celdye::detail
