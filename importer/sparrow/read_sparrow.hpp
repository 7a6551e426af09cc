#pragma once

#include "importer/document/document.hpp"
#include "importer/io/read_context.hpp"

namespace celdye::detail {

[[nodiscard]] bool isSparrow(ByteSpan bytes);

/// Reads the XML of a Sparrow or Starling sheet. Sprites whose names differ only in a final number make one clip.
[[nodiscard]] Document readSparrow(ByteSpan bytes, const std::filesystem::path& path, ReadContext& context);

}  // namespace celdye::detail
