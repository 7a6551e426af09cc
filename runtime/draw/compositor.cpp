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
    compose(node.content, toGroup, group, {light.rig, light.toWorld * Matrix::translation(toVec2({area.x, area.y}))});
    if (node.isMasked()) {
        Picture mask{group.size()};
        compose(node.mask, toGroup, mask);
        applyMask(group, mask, node.maskKind);
    }
    composePicture(group, {area.x, area.y}, node.head().blend, node.head().opacity, target);
}

}  // namespace

void compose(DrawItems items, const Matrix& toPixels, Picture& target, const LightOnPicture& light) {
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

void composePicture(const Picture& source, Point position, BlendMode mode, std::uint8_t opacity,
                    Picture& target) noexcept {
    const auto width = static_cast<std::size_t>(source.width());
    for (int y = 0; y < source.height(); ++y)
        blendRow(&target.at(position.x, position.y + y), source.pixels().subspan(y * width, width), mode, opacity);
}

}  // namespace celdye::detail
