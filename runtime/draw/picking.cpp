// The queries of a character that depend on what is drawn.
#include "runtime/character/placement.hpp"
#include "runtime/color/blend.hpp"
#include "runtime/draw/planner.hpp"
#include "runtime/draw/sampler.hpp"

namespace celdye {
namespace detail {
namespace {

/// Games ask these questions every frame, so each thread keeps a warm planner.
DrawItems planForQuery(const Character& character) {
    thread_local Planner planner;
    return planner.plan(character);
}

std::optional<Hit> hitQuad(const DrawItem& quad, const Matrix& transform, Vec2 point) {
    const std::optional<Matrix> toTexels = (transform * quad.matrix).inverse();
    const std::optional<Point> texel = toTexels ? texelAt(*quad.image, toTexels->apply(point)) : std::nullopt;
    if (!texel) return std::nullopt;
    Hit hit{quad.layer, std::nullopt, transformColor(texelColor(quad, *texel), quad.color)};
    if (quad.image->format == PixelFormat::Indexed) hit.paletteIndex = quad.image->row(texel->y)[2 * texel->x];
    return hit;
}

std::optional<Hit> topmostHit(DrawItems items, const Matrix& transform, Vec2 point) {
    std::optional<Hit> top;
    while (!items.empty()) {
        const DrawNode node = takeNode(items);
        std::optional<Hit> hit =
            node.isQuad() ? hitQuad(node.head(), transform, point) : topmostHit(node.content, transform, point);
        if (!hit) continue;
        hit->color.a = multiplyAlpha(hit->color.a, node.head().opacity);
        const bool keeps = node.maskKind == DrawItem::Kind::KeepWhere;
        if (hit->color.a == 0 || (node.isMasked() && topmostHit(node.mask, transform, point).has_value() != keeps))
            continue;

        if (node.head().blend == BlendMode::Erase && hit->color.a == 255) top.reset();
        if (node.head().blend != BlendMode::Erase && node.head().blend != BlendMode::Alpha) top = hit;
    }
    return top;
}

}  // namespace
}  // namespace detail

Box Character::bounds(const Matrix& transform) const {
    return detail::boundsOf(detail::planForQuery(*this), transform);
}

std::optional<Hit> Character::contains(Vec2 point, const Matrix& transform) const {
    return detail::topmostHit(detail::planForQuery(*this), transform, point);
}

}  // namespace celdye
