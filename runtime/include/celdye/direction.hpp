#pragma once

#include <cstdint>

namespace celdye {

/// A way to face on the screen. They go clockwise, 45 degrees apart.
enum class Direction : std::uint8_t { Right, DownRight, Down, DownLeft, Left, UpLeft, Up, UpRight };

}  // namespace celdye
