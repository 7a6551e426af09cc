#pragma once

#include <celdye/check.hpp>

namespace celdye::detail {

/// `importWithReport`, with the warnings of `checkArt`.
[[nodiscard]] ImportResult importChecked(const std::filesystem::path& input, const CheckOptions& options);

}  // namespace celdye::detail
