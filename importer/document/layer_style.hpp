#pragma once

#include "runtime/asset/art.hpp"
#include "runtime/color/blend.hpp"

#include <cstdint>
#include <limits>

namespace celdye::detail {

/// What an Aseprite layer gives each of its cels.
struct LayerStyle {
    std::uint8_t opacity = 255;
    BlendMode blend = BlendMode::Normal;
    bool background = false;
};

/// A cel with no image yet, in its place in Aseprite's draw order. No z-index takes a cel beneath a background layer.
[[nodiscard]] inline Cel styledCel(LayerId layer, LayerStyle style, std::uint8_t opacity,
                                   std::int16_t zIndex) noexcept {
    constexpr std::int32_t beneathAll = std::numeric_limits<std::int16_t>::min() - 1;
    return {.layer = layer,
            .order = style.background ? beneathAll : static_cast<std::int32_t>(layer.index()) + zIndex,
            .zIndex = zIndex,
            .opacity = multiplyAlpha(opacity, style.opacity),
            .blend = style.blend};
}

}  // namespace celdye::detail
