#include "runtime/scene/flat/derived_images.hpp"

#include "runtime/draw/compositor.hpp"
#include "runtime/support/limits.hpp"
#include "runtime/support/rects.hpp"

#include <algorithm>
#include <cmath>
#include <cstring>

namespace celdye::detail {
namespace {

/// A blank picture that the items fit on.
struct Sheet {
    Picture picture;
    Matrix toPixels;
    bool smooth = false;
};

bool isQuad(const DrawItem& item) { return item.kind == DrawItem::Kind::Quad; }

/// What a key holds of one quad.
struct QuadShape {
    std::uint64_t step;
    std::uint64_t asset;
    std::uint64_t palette;
    Matrix matrix;
    Rect source;
    std::array<float, 2> alpha;
};

/// All that decides which pixels the items cover, and how opaquely.
void describeShapes(ExactKey& key, DrawItems items, Purpose purpose) {
    key.clear();
    key.add(items.size() << 8 | static_cast<std::uint8_t>(purpose));
    for (const DrawItem& item : items) {
        const std::uint64_t step = std::uint64_t{item.imageId.index()} << 32 |
                                   static_cast<std::uint32_t>(item.kind) << 16 |
                                   static_cast<std::uint32_t>(item.blend) << 8 | item.opacity;
        if (!isQuad(item)) {
            key.add(step);
            continue;
        }
        const void* palette = item.palette != nullptr ? item.palette->shapeId() : nullptr;
        key.addBits(QuadShape{step,
                              item.asset->serial,
                              reinterpret_cast<std::uintptr_t>(palette),
                              item.matrix,
                              item.source,
                              {item.color.multiply[3], item.color.add[3]}});
    }
}

/// Pixel art gets a pixel for each unit, and smooth art as many as its finest image has.
Sheet sheetFor(DrawItems items) {
    Sheet sheet;
    float scale = 0;
    for (const DrawItem& item : items) {
        if (!isQuad(item)) continue;
        if (!item.image->smooth) {
            scale = std::max(scale, 1.F);
            continue;
        }
        sheet.smooth = true;
        // A part that is small for a moment sets no standard, but one that is always shown small still needs its
        // pixels.
        const float finest = std::max(1 / item.image->texelSize.x, 1.F);
        scale = std::max(scale, std::min(1 / std::hypot(item.matrix.a, item.matrix.b), finest));
    }
    scale = sheet.smooth ? std::clamp(std::round(scale * 2) / 2, 0.5F, 4.F) : 1;

    const Rect area = roundOut(boundsOf(items, Matrix::scaling({scale, scale})));
    constexpr int margin = 1;
    const Size size{area.width + 2 * margin, area.height + 2 * margin};
    checkCanvas(size);
    sheet.picture = Picture{size};
    sheet.toPixels = Matrix::translation(toVec2({margin - area.x, margin - area.y})) * Matrix::scaling({scale, scale});
    return sheet;
}

Rect drawnArea(const Picture& picture) {
    Rect area;
    for (int y = 0; y < picture.height(); ++y)
        for (int x = 0; x < picture.width(); ++x)
            if (picture.at(x, y).a != 0) area = unite(area, Rect{x, y, 1, 1});
    return area;
}

}  // namespace

std::optional<DerivedImage> composeColors(DrawItems items) {
    Sheet sheet = sheetFor(items);
    compose(items, sheet.toPixels, sheet.picture);
    const Rect area = drawnArea(sheet.picture);
    if (area.empty()) return std::nullopt;

    Image image{.size = {area.width, area.height}, .smooth = sheet.smooth};
    image.bytes.resize(areaOf(image.size) * sizeof(Color));
    const std::size_t rowBytes = area.width * sizeof(Color);
    for (int y = 0; y < area.height; ++y)
        std::memcpy(&image.bytes[y * rowBytes], &sheet.picture.at(area.x, area.y + y), rowBytes);
    return DerivedImage{std::move(image), *sheet.toPixels.inverse() * Matrix::translation(toVec2({area.x, area.y}))};
}

void describeColors(ExactKey& key, DrawItems items) {
    describeShapes(key, items, Purpose::Colors);
    for (const DrawItem& item : items) {
        if (!isQuad(item)) continue;
        const void* colors = item.palette != nullptr ? item.palette->id() : nullptr;
        key.addBits(colors).addBits(item.color);
    }
}

void describeInks(ExactKey& key, DrawItems items, const Painters& painters) {
    describeShapes(key, items, Purpose::Inks);
    for (const DrawItem& item : items)
        if (isQuad(item)) key.add(painterOf(item, painters));
}

void describeOutline(ExactKey& key, DrawItems items) { describeShapes(key, items, Purpose::Outline); }

Image gradedImage(const DrawItem& quad) {
    Image image = *quad.image;
    for (std::size_t i = 0; i < image.bytes.size(); i += sizeof(Color)) {
        std::uint8_t* const texel = &image.bytes[i];
        const Color color = quad.palette->grade()({texel[0], texel[1], texel[2], texel[3]});
        std::memcpy(texel, &color, sizeof color);
    }
    return image;
}

void describeGraded(ExactKey& key, const DrawItem& quad) {
    key.clear();
    key.add(std::uint64_t{quad.imageId.index()} << 8 | static_cast<std::uint8_t>(Purpose::Graded));
    key.add(quad.asset->serial).add(reinterpret_cast<std::uintptr_t>(quad.palette->id()));
}

}  // namespace celdye::detail
