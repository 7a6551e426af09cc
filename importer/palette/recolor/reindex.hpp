// Giving indices again to pixels that have been painted one by one.
#pragma once

#include <celdye/picture.hpp>

#include "runtime/support/bytes.hpp"

#include <optional>
#include <span>
#include <vector>

namespace celdye::detail {

/// `start`, with each further colour of the pictures added, or past 256 put in place of one that they do not use.
/// Nothing if they have over 256. All that is transparent counts as one colour, and an entry that is stays so.
[[nodiscard]] std::optional<std::vector<Color>> paletteFor(std::span<const Picture> pictures, std::vector<Color> start);

/// An index for each pixel, in a palette that has all their colours. A pixel keeps its `old` one where that still fits.
[[nodiscard]] Bytes indicesIn(std::span<const Color> palette, const Picture& picture, ByteSpan old = {});

}  // namespace celdye::detail
