#pragma once

#include "runtime/support/bytes.hpp"

#include <string_view>

namespace celdye::detail {

/// What a PNG holds that decoding it leaves out.
struct PngExtras {
    Bytes chunks;  ///< Those that still hold once its colours change: text, resolution, colour space, private data.
    bool animated = false;
    bool sixteenBits = false;
};

[[nodiscard]] PngExtras readPngExtras(ByteSpan png);

}  // namespace celdye::detail
