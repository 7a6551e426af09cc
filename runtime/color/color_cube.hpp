#pragma once

#include <celdye/color.hpp>

#include <array>
#include <cstddef>
#include <string_view>
#include <vector>

namespace celdye::detail {

/// A look-up table in Adobe's Cube format, which also allows DaVinci Resolve's way to state the input's range.
struct ColorCube {
    using Rgb = std::array<float, 3>;

    bool solid = true;  ///< If not, it is a curve for each channel.
    std::size_t side = 0;
    Rgb least{0, 0, 0};
    Rgb most{1, 1, 1};
    std::vector<Rgb> entries{};  ///< Red changes fastest.

    /// Interpolates within a tetrahedron, which keeps greys grey.
    [[nodiscard]] Color operator()(Color color) const noexcept;

    friend bool operator==(const ColorCube&, const ColorCube&) = default;
};

[[nodiscard]] ColorCube parseCube(std::string_view text);

}  // namespace celdye::detail
