#pragma once

#include <celdye/picture.hpp>

#include <algorithm>
#include <vector>

namespace celdye::test {

using Colors = std::vector<Color>;

namespace paint {
inline constexpr Color red{255, 0, 0};
inline constexpr Color green{0, 255, 0};
inline constexpr Color blue{0, 0, 255};
inline constexpr Color black{0, 0, 0};
}  // namespace paint

/// Rows of equal length, from the top.
[[nodiscard]] inline Picture pictureOfRows(const std::vector<Colors>& rows) {
    Picture picture{{static_cast<int>(rows.front().size()), static_cast<int>(rows.size())}};
    for (int y = 0; y < picture.height(); ++y) std::ranges::copy(rows[static_cast<std::size_t>(y)], &picture.at(0, y));
    return picture;
}

[[nodiscard]] inline Picture pictureOfRow(const Colors& row) { return pictureOfRows(std::vector<Colors>(1, row)); }

/// Its pixels in order, with all that are transparent made equal.
[[nodiscard]] inline Colors shownPixels(const Picture& picture) {
    Colors pixels;
    for (const Color pixel : picture.pixels()) pixels.push_back(pixel.a == 0 ? transparent : pixel);
    return pixels;
}

}  // namespace celdye::test
