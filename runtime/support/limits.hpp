#pragma once

#include <celdye/geometry.hpp>
#include <celdye/limits.hpp>

#include <cstdint>
#include <string_view>

namespace celdye::detail {

inline constexpr int maxNesting = 64;
inline constexpr int maxCoordinate = 1 << 24;  ///< Floats hold whole numbers exactly up to here.

/// Throws an `Error` that names the limit if `count` of `what` ("frames") is past it.
void checkLimit(std::uint64_t count, std::uint64_t limit, std::string_view what);

/// Throws unless both sides are from 1 to `maxCanvasSide`.
void checkCanvas(Size size);

}  // namespace celdye::detail
