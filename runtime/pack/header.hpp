#pragma once

#include "runtime/support/bytes.hpp"

#include <cstdint>
#include <string_view>

namespace celdye::detail {

/// As in PNG, the first and last bytes show up a transfer that treated the file as text.
inline constexpr std::string_view packSignature =
    "\x89"
    "CELDYE\n";
inline constexpr std::uint32_t packVersion = 3;

[[nodiscard]] inline bool isPack(ByteSpan bytes) noexcept { return asText(bytes).starts_with(packSignature); }

}  // namespace celdye::detail
