#pragma once

#include "importer/base/image/color_tally.hpp"

namespace celdye::detail {

struct Quantized {
    std::vector<Color> palette;
    std::vector<std::size_t> entryOf;  ///< For each colour of the tally, the palette entry that stands for it.
};

/// At most `most` (1 or more) colours to stand for all of an opaque tally, with the least squared error in RGB that it
/// can find. If the tally has no more, they are its own.
[[nodiscard]] Quantized quantize(const ColorTally& tally, std::size_t most);

}  // namespace celdye::detail
