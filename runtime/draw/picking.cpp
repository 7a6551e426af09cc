// The queries of a character that depend on what is drawn.
#include <celdye/overlap.hpp>

#include "runtime/character/placement.hpp"
#include "runtime/color/blend.hpp"
#include "runtime/draw/planner.hpp"
#include "runtime/draw/sampler.hpp"
#include "runtime/support/rects.hpp"

#include <cmath>

namespace celdye {
namespace detail {
namespace {

/// Games ask these questions every frame, so each thread keeps a warm planner.
DrawItems planForQuery(const Character& character, std::size_t which = 0) {
    thread_local std::array<Planner, 2> planners;
    return planners[which].plan(character);
}

/// Whether a quad is of the body, and of the layer `within` if one is given.
bool isPickable(const DrawItem& quad, LayerId within) {
    const LayerFacts& facts = quad.asset->facts(quad.layer);
    if (!within) return !facts.ground;
    return quad.asset->isWithin(quad.layer, within) || quad.asset->isWithin(facts.mainPlane, within);
}

std::optional<Hit> hitQuad(const DrawItem& quad, const Matrix& transform, Vec2 point) {
    const std::optional<Matrix> toTexels = (transform * quad.matrix).inverse();
    const std::optional<Point> texel = toTexels ? texelAt(quad, toTexels->apply(point)) : std::nullopt;
    if (!texel) return std::nullopt;
    Hit hit{quad.layer, std::nullopt, transformColor(texelColor(quad, *texel), quad.color)};
    if (quad.image->format == PixelFormat::Indexed) hit.paletteIndex = quad.image->row(texel->y)[2 * texel->x];
    return hit;
}

std::optional<Hit> topmostHit(DrawItems items, const Matrix& transform, Vec2 point, LayerId within = {}) {
    std::optional<Hit> top;
    while (!items.empty()) {
        const DrawNode node = takeNode(items);
        if (node.isQuad() && !isPickable(node.head(), within)) continue;
        std::optional<Hit> hit =
            node.isQuad() ? hitQuad(node.head(), transform, point) : topmostHit(node.content, transform, point, within);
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

/// What a collider covers: its box, or the pixels inside that.
struct Cover {
    Box box;
    Matrix transform{};
    DrawItems pixels{};
    LayerId within{};

    [[nodiscard]] bool holds(Vec2 point) const {
        return box.contains(point) && (pixels.empty() || topmostHit(pixels, transform, point, within));
    }
    [[nodiscard]] float pixelArea() const { return std::abs(transform.a * transform.d - transform.b * transform.c); }
};

Cover coverOf(const Collider& collider, std::size_t which) {
    const auto& [character, transform, slice, layer] = collider;
    if (slice && layer) throw Error("a collider takes a slice or a layer, and not both");
    if (slice) return {character.slice(slice, transform).value_or(SlicePose{}).bounds};
    const LayerId within = layer ? character.asset()->layerId(layer) : LayerId{};
    if (within && character.asset()->layer(within).role != Layer::Role::Art)
        return {character.marker(within, transform).value_or(MarkerPose{}).bounds};
    const DrawItems items = planForQuery(character, which);
    return {boundsOf(items, transform), transform, items, within};
}

}  // namespace
}  // namespace detail

bool overlaps(const Collider& a, const Collider& b) {
    detail::Cover fine = detail::coverOf(a, 0);
    detail::Cover other = detail::coverOf(b, 1);
    const Box shared = detail::intersection(fine.box, other.box);
    if (shared.empty() || (fine.pixels.empty() && other.pixels.empty())) return !shared.empty();

    // The centres of the smaller pixels are tried.
    if (fine.pixels.empty() || (!other.pixels.empty() && other.pixelArea() < fine.pixelArea())) std::swap(fine, other);
    const Rect grid = detail::roundOut(fine.transform.inverse().value_or(Matrix{}).applyToBox(shared));
    for (int y = grid.y; y < grid.bottom(); ++y) {
        for (int x = grid.x; x < grid.right(); ++x) {
            const Vec2 point = fine.transform.apply(detail::toBox(Rect{x, y, 1, 1}).center());
            if (other.holds(point) && fine.holds(point)) return true;
        }
    }
    return false;
}

Box Character::bounds(const Matrix& transform) const {
    return detail::boundsOf(detail::planForQuery(*this), transform);
}

std::optional<Hit> Character::contains(Vec2 point, const Matrix& transform, Ref<Layer> layer) const {
    const LayerId within = layer ? asset()->layerId(layer) : LayerId{};
    return detail::topmostHit(detail::planForQuery(*this), transform, point, within);
}

}  // namespace celdye
