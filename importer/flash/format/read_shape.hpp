#pragma once

#include "importer/flash/format/styles.hpp"

namespace celdye::detail::swf {

/// Of one file, counting each glyph wherever a text uses it.
inline constexpr std::uint64_t maxEdges = 1 << 22;

/// These two read a tag from after its id.
[[nodiscard]] Shape readShape(BitReader& reader, const StyleFormat& format);
[[nodiscard]] Morph readMorph(BitReader& reader, const StyleFormat& format);

/// Edges that have no styles of their own, such as a glyph's.
[[nodiscard]] std::vector<Edge> readOutline(BitReader& reader);

}  // namespace celdye::detail::swf
