#include "runtime/draw/lit.hpp"

#include "runtime/character/placement.hpp"
#include "runtime/draw/compositor.hpp"
#include "runtime/light/ladder.hpp"
#include "runtime/light/surface.hpp"
#include "runtime/support/rects.hpp"

#include <cmath>
#include <deque>
#include <utility>

namespace celdye::detail {
namespace {

/// An image that is none of the asset's has been worked out with its whole surface, or else is only a mask.
std::span<const Facet> surfaceOfQuad(const DrawItem& quad) {
    return quad.imageId ? surfaceOf(*quad.asset, quad.imageId) : quad.image->surface;
}

/// The quad's texels with their facets in place of their colours.
Image facetsAsColors(const DrawItem& quad) {
    const std::span<const Facet> surface = surfaceOfQuad(quad);
    const Rect area = quad.texels();
    Image image{.size = {area.width, area.height}, .smooth = quad.image->smooth};
    image.bytes.reserve(areaOf(image.size) * bytesPerPixel(image.format));
    for (int y = area.y; y < area.bottom(); ++y) {
        for (int x = area.x; x < area.right(); ++x) {
            const Facet own = surface.empty() ? facetOf({}) : surface[areaOf({quad.image->size.width, y}) + x];
            const Facet turned = facetOf(slopeOf(own, quad.matrix), own.glow);
            image.bytes.insert(image.bytes.end(), {turned.x, turned.y, turned.glow, texelColor(quad, {x, y}).a});
        }
    }
    return image;
}

/// The nearest to a point of the world.
Facet facetAt(const SharedSurface& surface, Vec2 point) noexcept {
    const Vec2 at = surface.fromWorld.apply(point);
    const auto within = [](float place, int length) {
        return static_cast<int>(std::fmin(std::fmax(place, 0.F), static_cast<float>(length - 1)));
    };
    const Size size = surface.size;
    return surface.facets[areaOf({size.width, within(at.y, size.height)}) + within(at.x, size.width)];
}

}  // namespace

QuadLighter::QuadLighter(const DrawItem& quad, const Sampler& sampler, const LightOnPicture& light)
    : quad_(quad), sampler_(sampler), light_(light), surface_(surfaceOfQuad(quad)) {
    if (light.rig->ramps && quad.paletteId && quad.image->format == PixelFormat::Indexed)
        ladder_ = &ladderOf(*quad.asset, quad.paletteId);
}

Level QuadLighter::levelAt(Vec2 center, Point texel) const noexcept {
    const Vec2 point = light_.toWorld.apply(center);
    const auto levelOf = [&](Facet facet, const Matrix& turn) {
        return light_.rig->levelAt(point, slopeOf(facet, turn), static_cast<float>(facet.glow) / 255);
    };
    if (light_.surface != nullptr) return levelOf(facetAt(*light_.surface, point), {});
    return levelOf(surface_[areaOf({quad_.image->size.width, texel.y}) + texel.x], quad_.matrix);
}

void QuadLighter::lightRow(Point first, std::span<Color> colors) const noexcept {
    Vec2 center{static_cast<float>(first.x) - 0.5F, static_cast<float>(first.y) + 0.5F};
    for (Color& color : colors) {
        center.x += 1;
        if (color.a == 0) continue;
        const Point texel = sampler_.texelNearest(center);
        const Level level = levelAt(center, texel);
        if (ladder_ != nullptr) {
            const std::uint8_t entry = quad_.image->row(texel.y)[2 * texel.x];
            const Color moved = transformColor(shadeOf(*quad_.palette, *ladder_, entry, stepsFor(level)), quad_.color);
            color = {moved.r, moved.g, moved.b, color.a};
        } else if (light_.rig->ramps) {
            const float band = 1 + static_cast<float>(stepsFor(level)) / 4;
            color = litBy(color, {band, band, band});
        } else {
            color = litBy(color, level);
        }
    }
}

std::vector<Facet> composeSurface(DrawItems items, const Matrix& toPixels, Size size) {
    std::deque<Image> images;
    DrawList list{items.begin(), items.end()};
    for (DrawItem& item : list) {
        const bool hasMaps = item.image != nullptr && !item.image->surface.empty();
        if (std::exchange(item.blend, BlendMode::Normal) != BlendMode::Normal && !hasMaps) item.opacity = 0;
        if (item.kind != DrawItem::Kind::Quad) continue;
        const Rect area = item.texels();
        item.image = &images.emplace_back(facetsAsColors(item));
        item.palette = nullptr;  // A grade is for colours, and not for facets.
        item.matrix = item.matrix * Matrix::translation(toVec2({area.x, area.y}));
        if (!item.source.empty()) item.source = {0, 0, area.width, area.height};
        item.color = {.multiply = {1, 1, 1, item.color.multiply[3]}, .add = {0, 0, 0, item.color.add[3]}};
    }
    Picture picture{size};
    compose(list, toPixels, picture);
    std::vector<Facet> surface;
    surface.reserve(picture.pixels().size());
    for (const Color pixel : picture.pixels())
        surface.push_back(pixel.a == 0 ? facetOf({}) : Facet{pixel.r, pixel.g, pixel.b});
    return surface;
}

}  // namespace celdye::detail
