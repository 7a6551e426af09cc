#pragma once

#include <cstdio>

namespace celdye::detail {

[[nodiscard]] bool isTerminal(std::FILE* stream) noexcept;

}  // namespace celdye::detail
