#pragma once

#include "runtime/support/bytes.hpp"

#include <cstdint>

namespace celdye::detail {

/// The CRC-32 of zlib and PNG.
[[nodiscard]] std::uint32_t crc32(ByteSpan bytes) noexcept;

}  // namespace celdye::detail
