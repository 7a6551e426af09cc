#include "runtime/draw/render.hpp"

#include "runtime/draw/compositor.hpp"
#include "runtime/draw/planner.hpp"
#include "runtime/support/limits.hpp"
#include "runtime/support/rects.hpp"

#include <algorithm>
#include <cmath>

namespace celdye {

detail::Viewport detail::viewportFor(const Character& character, const RenderOptions& options) {
    const Rect area = options.area.value_or(character.canvas());
    checkCanvas({area.width, area.height});
    if (options.scale < 1) throw Error("the scale must be 1 or more");
    checkLimit(static_cast<std::uint64_t>(std::max(area.width, area.height)) * options.scale, maxCanvasSide,
               "pixels a side, once scaled,");
    const auto scale = static_cast<float>(options.scale);
    const Vec2 corner = toVec2({area.x, area.y});
    return {{area.width * options.scale, area.height * options.scale},
            Matrix::scaling({scale, scale}) * Matrix::translation({-corner.x, -corner.y})};
}

std::uint8_t detail::opacityByte(float opacity) noexcept {
    return static_cast<std::uint8_t>(std::lround(std::fmin(std::fmax(opacity, 0.F), 1.F) * 255));
}

Picture render(const Character& character, const RenderOptions& options) {
    const detail::Viewport viewport = detail::viewportFor(character, options);
    detail::Planner planner;
    const detail::DrawItems items = planner.plan(character, options.attachments);

    Picture picture{viewport.size, options.background};
    const std::uint8_t opacity = detail::opacityByte(options.opacity);
    if (opacity == 255) {
        detail::compose(items, viewport.toPixels, picture);
    } else {
        Picture whole{viewport.size};
        detail::compose(items, viewport.toPixels, whole);
        detail::composePicture(whole, {}, BlendMode::Normal, opacity, picture);
    }
    return picture;
}

}  // namespace celdye
