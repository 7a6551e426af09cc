#pragma once

#include "runtime/support/bytes.hpp"

#include <string_view>

namespace celdye::detail {

void appendPngChunk(Bytes& png, std::string_view type, ByteSpan data);

/// What a PNG holds that decoding it leaves out.
struct PngExtras {
    Bytes chunks;  ///< Those that still hold once its colours change: text, resolution, colour space, private data.
    bool animated = false;
    bool sixteenBits = false;
};

[[nodiscard]] PngExtras readPngExtras(ByteSpan png);

/// Puts `PngExtras::chunks` straight after the header of a PNG that we wrote.
void insertPngChunks(Bytes& png, ByteSpan chunks);

}  // namespace celdye::detail
