#pragma once

#include <celdye/render.hpp>

#include <cstdint>

namespace celdye::detail {

/// The picture that `RenderOptions` ask for.
struct Viewport {
    Size size;
    Matrix toPixels;  ///< From the character's own space.
};

/// Throws `Error` for a scale or an area that gives no picture, or one past the limit.
[[nodiscard]] Viewport viewportFor(const Character& character, const RenderOptions& options);

[[nodiscard]] std::uint8_t opacityByte(float opacity) noexcept;

}  // namespace celdye::detail
