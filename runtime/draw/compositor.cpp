#include "runtime/draw/compositor.hpp"

#include "runtime/color/blend.hpp"
#include "runtime/draw/sampler.hpp"
#include "runtime/draw/stamp.hpp"
#include "runtime/draw/tiles.hpp"
#include "runtime/support/rects.hpp"

#include <array>

namespace celdye::detail {
namespace {

void blendRow(Color* target, std::span<const Color> source, BlendMode mode, std::uint8_t opacity) {
    if (mode == BlendMode::Normal && opacity == 255) {
        for (std::size_t i = 0; i < source.size(); ++i) target[i] = over(target[i], source[i]);
    } else {
        for (std::size_t i = 0; i < source.size(); ++i) target[i] = blend(target[i], source[i], mode, opacity);
    }
}

Rect within(const Picture& picture, Rect area) {
    return intersection(area, Rect{0, 0, picture.width(), picture.height()});
}

void composeQuad(const DrawItem& quad, const Matrix& toPixels, Picture& target, const LightOnPicture& light) {
    const Sampler sampler{quad, toPixels};
    std::optional<QuadLighter> lighter;
    if (light.rig != nullptr) lighter.emplace(quad, sampler, light);
    const Rect area = within(target, sampler.area());
    constexpr int runLength = 64;
    std::array<Color, runLength> run;
    for (int y = area.y; y < area.bottom(); ++y) {
        for (int x = area.x; x < area.right(); x += runLength) {
            const std::span<Color> colors{run.data(), static_cast<std::size_t>(std::min(runLength, area.right() - x))};
            sampler.sampleRow({x, y}, colors);
            if (lighter) lighter->lightRow({x, y}, colors);
            blendRow(&target.at(x, y), colors, quad.blend, quad.opacity);
        }
    }
}

/// Composes the items' colours and their surfaces, and lights what comes of that.
void composeLitAsOne(DrawItems items, const Matrix& toPixels, Picture& target, const LightOnPicture& light) {
    DrawList quads;
    expandTiles(items, quads, toPixels, toBox(target.size()));
    Picture colors{target.size()};
    compose(quads, toPixels, colors);
    const auto* const bytes = reinterpret_cast<const std::uint8_t*>(colors.pixels().data());
    const Image whole{.size = target.size(),
                      .bytes = {bytes, bytes + colors.pixels().size_bytes()},
                      .surface = composeSurface(quads, toPixels, target.size())};
    composeQuad({.image = &whole, .matrix = light.toWorld}, toPixels, target, light);
}

void applyMask(Picture& group, const Picture& mask, DrawItem::Kind kind) {
    for (std::size_t i = 0; i < group.pixels().size(); ++i) {
        std::uint8_t& alpha = group.pixels()[i].a;
        const std::uint8_t cover = mask.pixels()[i].a;
        if (kind == DrawItem::Kind::KeepWhere)
            alpha = multiplyAlpha(alpha, cover);
        else if (cover != 0)
            alpha = 0;
    }
}

void composeGroup(const DrawNode& node, const Matrix& toPixels, Picture& target, const LightOnPicture& light) {
    // The margin is for the soft edges of smooth images.
    constexpr int margin = 2;
    const Rect drawn = roundOut(boundsOf(node.all, toPixels));
    const Rect area =
        within(target, {drawn.x - margin, drawn.y - margin, drawn.width + 2 * margin, drawn.height + 2 * margin});
    if (drawn.empty() || area.empty()) return;

    const Matrix toGroup = Matrix::translation(toVec2({-area.x, -area.y})) * toPixels;
    Picture group{{area.width, area.height}};
    const LightOnPicture onGroup{light.rig, light.toWorld * Matrix::translation(toVec2({area.x, area.y})),
                                 light.surface};
    if (node.isMasked() || node.head().opacity != 255)
        composeFading(node.content, toGroup, group, onGroup);
    else
        compose(node.content, toGroup, group, onGroup);
    if (node.isMasked()) {
        Picture mask{group.size()};
        compose(node.mask, toGroup, mask);
        applyMask(group, mask, node.maskKind);
    }
    composePicture(group, {area.x, area.y}, node.head().blend, node.head().opacity, target);
}

}  // namespace

void compose(DrawItems items, const Matrix& toPixels, Picture& target, const LightOnPicture& light) {
    if (const std::size_t blended = light.rig != nullptr ? blendedLength(items) : 0; blended > 0) {
        composeLitAsOne(items.first(blended), toPixels, target, light);
        items = items.subspan(blended);
    }
    Stamper stamper;
    const auto draw = [&](const DrawItem& quad) {
        if (light.rig != nullptr || !stamper.stamp(quad, toPixels, target)) composeQuad(quad, toPixels, target, light);
    };
    while (!items.empty()) {
        const DrawNode node = takeNode(items);
        if (node.isQuad())
            forEachTile(node.head(), toPixels, toBox(target.size()), draw);
        else
            composeGroup(node, toPixels, target, light);
    }
}

void composeFading(DrawItems items, const Matrix& toPixels, Picture& target, const LightOnPicture& light) {
    if (light.rig == nullptr || items.size() <= 1 || light.surface != nullptr)
        return compose(items, toPixels, target, light);
    if (!light.rig->ramps || !isIndexedStack(items)) return composeLitAsOne(items, toPixels, target, light);

    // Its layers keep their ramps, and all move by the same steps.
    DrawList quads;
    expandTiles(items, quads, toPixels, toBox(target.size()));
    const SharedSurface surface{composeSurface(quads, toPixels, target.size()), target.size(),
                                light.toWorld.inverse().value_or(Matrix{})};
    compose(quads, toPixels, target, {light.rig, light.toWorld, &surface});
}

void composePicture(const Picture& source, Point position, BlendMode mode, std::uint8_t opacity,
                    Picture& target) noexcept {
    const auto width = static_cast<std::size_t>(source.width());
    for (int y = 0; y < source.height(); ++y)
        blendRow(&target.at(position.x, position.y + y), source.pixels().subspan(y * width, width), mode, opacity);
}

}  // namespace celdye::detail
