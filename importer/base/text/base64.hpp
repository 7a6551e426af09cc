#pragma once

#include "runtime/support/bytes.hpp"

#include <optional>
#include <string_view>

namespace celdye::detail {

/// Skips white space and padding. Nothing if there is any other letter that base64 lacks.
[[nodiscard]] std::optional<Bytes> decodeBase64(std::string_view text);

}  // namespace celdye::detail
