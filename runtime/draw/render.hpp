#pragma once

#include <celdye/render.hpp>
#include <celdye/scene.hpp>

#include "runtime/draw/draw_list.hpp"

#include <cstdint>

namespace celdye::detail {

/// The picture that `RenderOptions` ask for.
struct Viewport {
    Size size;
    Matrix toPixels;  ///< From the character's own space.
    Rect area;        ///< In that space.
};

/// Throws `Error` for a scale or an area that gives no picture, or one past the limit.
[[nodiscard]] Viewport viewportFor(const Character& character, const RenderOptions& options);
/// The same for anything else, of which `whole` is drawn by default.
[[nodiscard]] Viewport viewportFor(Rect whole, const RenderOptions& options);

/// The items on the options' background, with their opacity and light.
[[nodiscard]] Picture paint(DrawItems items, const Viewport& viewport, const RenderOptions& options);

[[nodiscard]] std::uint8_t opacityByte(float opacity) noexcept;

/// What draws a character in a scene as `render` does with these.
[[nodiscard]] inline DrawOptions drawOptionsFor(const RenderOptions& options) noexcept {
    return {.attachments = options.attachments,
            .tint = {255, 255, 255, opacityByte(options.opacity)},
            .slice = options.slice};
}

}  // namespace celdye::detail
