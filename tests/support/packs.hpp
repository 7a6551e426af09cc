#pragma once

#include <celdye/asset.hpp>

#include "runtime/support/bytes.hpp"

namespace celdye::test {

inline constexpr std::size_t packHeaderSize = 24;

/// Every field differs from its default somewhere.
[[nodiscard]] AssetPtr assetWithEveryField();

/// Makes an altered pack's checksum and length right again, so that the alteration reaches the reader.
void mendChecksum(detail::Bytes& pack);

}  // namespace celdye::test
