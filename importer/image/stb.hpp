#pragma once

#include "runtime/asset/art.hpp"
#include "runtime/support/bytes.hpp"

#include <cstdint>

namespace celdye::detail {

[[nodiscard]] Size jpegOrBmpSize(ByteSpan bytes);
[[nodiscard]] Image decodeJpegOrBmp(ByteSpan bytes, std::uint64_t maxBytes);

}  // namespace celdye::detail
