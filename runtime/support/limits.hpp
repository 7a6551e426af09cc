#pragma once

#include <celdye/geometry.hpp>

#include <cstdint>
#include <string_view>

namespace celdye::detail {

inline constexpr int maxCanvasSide = 16'384;
inline constexpr int maxCount = 65'535;  ///< Of frames, layers or clips, and of the frames that one counted clip plays.
inline constexpr int maxNesting = 64;
inline constexpr int maxCoordinate = 1 << 24;  ///< Floats hold whole numbers exactly up to here.

/// Throws an `Error` that names the limit if `count` of `what` ("frames") is past it.
void checkLimit(std::uint64_t count, std::uint64_t limit, std::string_view what);

/// Throws unless both sides are from 1 to `maxCanvasSide`.
void checkCanvas(Size size);

}  // namespace celdye::detail
