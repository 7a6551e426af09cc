#include "runtime/draw/render.hpp"

#include "runtime/draw/compositor.hpp"
#include "runtime/draw/planner.hpp"
#include "runtime/draw/slices.hpp"
#include "runtime/draw/tiles.hpp"
#include "runtime/support/limits.hpp"
#include "runtime/support/rects.hpp"

#include <algorithm>
#include <cmath>

namespace celdye {
namespace detail {
namespace {

/// Blend modes act on colours as they were drawn, so the layers up to the last that has one are lit as one image.
void composeLit(DrawItems items, const Viewport& viewport, const Rig& rig, Picture& target) {
    const LightOnPicture light{&rig, viewport.toPixels.inverse().value_or(Matrix{})};
    const std::size_t length = blendedLength(items);
    if (length > 0) {
        DrawList blended;
        expandTiles(items.first(length), blended, {}, toBox(viewport.area));
        Picture colors{viewport.size};
        compose(blended, viewport.toPixels, colors);
        const auto* const bytes = reinterpret_cast<const std::uint8_t*>(colors.pixels().data());
        const Image whole{.size = viewport.size,
                          .bytes = {bytes, bytes + colors.pixels().size_bytes()},
                          .surface = composeSurface(blended, viewport.toPixels, viewport.size)};
        const DrawItem quad{.image = &whole, .matrix = light.toWorld};
        compose({&quad, 1}, viewport.toPixels, target, light);
    }
    compose(items.subspan(length), viewport.toPixels, target, light);
}

}  // namespace
}  // namespace detail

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
    const auto draw = [&](Picture& target) {
        if (options.lighting)
            composeLit(items, viewport, Rig{*options.lighting, toBox(viewport.area)}, target);
        else
            compose(items, viewport.toPixels, target);
    };
    Picture picture{viewport.size, options.background};
    const std::uint8_t opacity = opacityByte(options.opacity);
    if (opacity == 255) {
        draw(picture);
    } else {
        Picture whole{viewport.size};
        draw(whole);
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
