#include "runtime/draw/render.hpp"

#include "runtime/draw/compositor.hpp"
#include "runtime/draw/planner.hpp"
#include "runtime/draw/slices.hpp"
#include "runtime/support/limits.hpp"
#include "runtime/support/rects.hpp"

#include <algorithm>
#include <cmath>

namespace celdye {

detail::Viewport detail::viewportFor(const Character& character, const RenderOptions& options) {
    return viewportFor(options.slice.name ? areaOfSlice(character, options.slice) : character.canvas(), options);
}

detail::Viewport detail::viewportFor(Rect whole, const RenderOptions& options) {
    const Rect area = options.area.value_or(whole);
    checkCanvas({area.width, area.height});
    if (options.scale < 1) throw Error("the scale must be 1 or more");
    checkLimit(static_cast<std::uint64_t>(std::max(area.width, area.height)) * options.scale, maxCanvasSide,
               "pixels a side, once scaled,");
    const auto scale = static_cast<float>(options.scale);
    const Vec2 corner = toVec2({area.x, area.y});
    return {{area.width * options.scale, area.height * options.scale},
            Matrix::scaling({scale, scale}) * Matrix::translation({-corner.x, -corner.y}),
            area};
}

std::uint8_t detail::opacityByte(float opacity) noexcept {
    return static_cast<std::uint8_t>(std::lround(std::fmin(std::fmax(opacity, 0.F), 1.F) * 255));
}

Picture detail::paint(DrawItems items, const Viewport& viewport, const RenderOptions& options) {
    std::optional<Rig> rig;
    if (options.lighting) rig.emplace(*options.lighting, toBox(viewport.area));
    const LightOnPicture light{rig ? &*rig : nullptr, viewport.toPixels.inverse().value_or(Matrix{})};
    Picture picture{viewport.size, options.background};
    const std::uint8_t opacity = opacityByte(options.opacity);
    if (opacity == 255) {
        compose(items, viewport.toPixels, picture, light);
    } else {
        Picture whole{viewport.size};
        composeFading(items, viewport.toPixels, whole, light);
        composePicture(whole, {}, BlendMode::Normal, opacity, picture);
    }
    return picture;
}

Picture render(const Character& character, const RenderOptions& options) {
    const detail::Viewport viewport = detail::viewportFor(character, options);
    detail::Planner planner;
    const detail::DrawItems items = planner.planWithGrids(character, options.attachments);
    if (!options.slice.name) return detail::paint(items, viewport, options);
    detail::DrawList slice;
    detail::cutSlice(items, character, options.slice, slice);
    return detail::paint(slice, viewport, options);
}

}  // namespace celdye
