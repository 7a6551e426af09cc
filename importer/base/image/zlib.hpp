#pragma once

#include "runtime/support/bytes.hpp"

#include <cstdint>
#include <span>

// Each of the inflating functions ignores what follows the zlib stream, and throws `Error` for a damaged one.
namespace celdye::detail {

inline constexpr std::uint64_t bestDeflateRatio = 1032;

/// Throws unless `stream` is long enough to hold `size` bytes. Call it before allocating for a size that a file claims.
void checkInflatedSize(ByteSpan stream, std::uint64_t size);

/// The stream must fill `out` exactly.
void inflateInto(ByteSpan stream, std::span<std::uint8_t> out);

/// The stream must hold exactly `size` bytes.
[[nodiscard]] Bytes inflateExactly(ByteSpan stream, std::uint64_t size);

/// The same for a gzip file.
[[nodiscard]] Bytes gunzipExactly(ByteSpan file, std::uint64_t size);

/// For a stream whose size is unknown or not to be trusted. Throws if it holds more than `maxSize` bytes.
[[nodiscard]] Bytes inflateAtMost(ByteSpan stream, std::uint64_t maxSize);

/// Makes a zlib stream.
[[nodiscard]] Bytes deflate(ByteSpan bytes);

}  // namespace celdye::detail
