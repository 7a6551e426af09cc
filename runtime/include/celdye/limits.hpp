#pragma once

// Input past one of these is refused. The manual's page on limits has the rest.
namespace celdye {

/// In pixels.
inline constexpr int maxCanvasSide = 16'384;
/// Of frames, layers or clips, of the frames that one counted clip plays, and of a palette file's colours.
inline constexpr int maxCount = 65'535;

}  // namespace celdye
