#pragma once

#include "runtime/support/bytes.hpp"

#include <random>

namespace celdye::test::fuzz {

/// Cuts the file short, changes a byte, or puts an extreme number in it, as binary or as text.
[[nodiscard]] detail::Bytes damaged(detail::Bytes file, std::mt19937& random);

}  // namespace celdye::test::fuzz
