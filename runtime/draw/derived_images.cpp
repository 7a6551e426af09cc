#include "runtime/draw/derived_images.hpp"

#include "runtime/color/blend.hpp"
#include "runtime/draw/compositor.hpp"
#include "runtime/support/limits.hpp"
#include "runtime/support/rects.hpp"

#include <algorithm>
#include <cmath>
#include <cstring>

namespace celdye::detail {
namespace {

enum class Purpose : std::uint8_t { Indices, Colors, Outline };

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
                              {item.color.multiply[3], item.color.add[3]}});
    }
}

/// Pixel art gets a pixel for each unit, and smooth art as many as its finest image has.
Sheet sheetFor(DrawItems items, bool keepsDetail) {
    Sheet sheet;
    float scale = 0;
    for (const DrawItem& item : items) {
        if (!keepsDetail || !isQuad(item) || !item.image->smooth) continue;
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

/// Appends the sheet's pixels that `wanted` picks, trimmed, if there are any. An indexed image takes red and alpha.
template <typename Wanted>
void cutOut(DerivedImages& images, const Sheet& sheet, PixelFormat format, std::size_t palette, Wanted wanted) {
    const Picture& picture = sheet.picture;
    const auto kept = [&](int x, int y) { return picture.at(x, y).a != 0 && wanted(picture.at(x, y)); };
    Rect area;
    for (int y = 0; y < picture.height(); ++y)
        for (int x = 0; x < picture.width(); ++x)
            if (kept(x, y)) area = unite(area, Rect{x, y, 1, 1});
    if (area.empty()) return;

    Image image{.size = {area.width, area.height}, .format = format, .smooth = sheet.smooth};
    image.bytes.resize(areaOf(image.size) * bytesPerPixel(format));
    std::uint8_t* out = image.bytes.data();
    for (int y = area.y; y < area.bottom(); ++y) {
        for (int x = area.x; x < area.right(); ++x, out += bytesPerPixel(format)) {
            Color color = kept(x, y) ? picture.at(x, y) : transparent;
            if (format == PixelFormat::Indexed) color.g = color.a;
            std::memcpy(out, &color, bytesPerPixel(format));
        }
    }
    images.push_back(
        {std::move(image), *sheet.toPixels.inverse() * Matrix::translation(toVec2({area.x, area.y})), palette});
}

DerivedImages wholeSheet(const Sheet& sheet) {
    DerivedImages images;
    cutOut(images, sheet, PixelFormat::Direct, 0, [](Color) { return true; });
    return images;
}

/// The one indexed quad of a node, if it is that and erasers around it.
const DrawItem* loneIndexedQuad(DrawNode node) {
    while (!node.isQuad()) {
        DrawItems inside = node.content;
        if (node.head().blend != BlendMode::Normal || node.maskKind == DrawItem::Kind::KeepWhere || inside.empty())
            return nullptr;
        node = takeNode(inside);
        if (!inside.empty()) return nullptr;
    }
    const DrawItem& quad = node.head();
    const bool keepsAlpha = quad.color.multiply[3] == 1 && quad.color.add[3] == 0;
    return quad.image->format == PixelFormat::Indexed && quad.blend == BlendMode::Normal && keepsAlpha ? &quad
                                                                                                       : nullptr;
}

/// Draws a node with its indices in red, its painter in green and its palette's alphas in blue.
void composeLabels(const DrawNode& node, const DrawItem& quad, std::size_t painter, Sheet& sheet) {
    std::vector<Color> labels;
    labels.reserve(quad.palette->colors.size());
    for (const Color entry : quad.palette->colors)
        labels.push_back({static_cast<std::uint8_t>(labels.size()), static_cast<std::uint8_t>(painter), entry.a});
    const DyedPalette palette{std::move(labels)};

    DrawList relabelled{node.all.begin(), node.all.end()};
    DrawItem& copy = relabelled[static_cast<std::size_t>(&quad - node.all.data())];
    copy.palette = &palette;
    copy.color = {};
    std::ranges::fill(sheet.picture.pixels(), transparent);
    compose(relabelled, sheet.toPixels, sheet.picture);
}

}  // namespace

Flattening::Flattening(DrawItems items, ExactKey& key) : items_(items) {
    describeShapes(key, items, Purpose::Indices);
    while (mayWork_ && !items.empty()) {
        const DrawItem* quad = loneIndexedQuad(takeNode(items));
        mayWork_ = quad != nullptr && painters_.size() < 255;
        if (!mayWork_) break;
        const std::size_t painter = painterOf(*quad);
        if (painter == painters_.size()) painters_.push_back(quad);
        key.add(painter);
    }
}

std::size_t Flattening::painterOf(const DrawItem& quad) const noexcept {
    const auto paintsAlike = [&](const DrawItem* other) {
        return other->palette == quad.palette && other->color == quad.color;
    };
    return static_cast<std::size_t>(std::ranges::find_if(painters_, paintsAlike) - painters_.begin());
}

std::optional<DerivedImages> Flattening::run() const {
    Sheet stack = sheetFor(items_, false);
    Sheet layer = stack;
    for (DrawItems rest = items_; !rest.empty();) {
        const DrawNode node = takeNode(rest);
        const DrawItem& quad = *loneIndexedQuad(node);
        composeLabels(node, quad, painterOf(quad), layer);
        for (std::size_t i = 0; i < stack.picture.pixels().size(); ++i) {
            const Color label = layer.picture.pixels()[i];
            if (label.a == 0 || label.b == 0) continue;
            if (multiplyAlpha(label.a, label.b) < 255 && stack.picture.pixels()[i].a != 0) return std::nullopt;
            stack.picture.pixels()[i] = label;
        }
    }
    DerivedImages images;
    for (std::size_t painter = 0; painter < painters_.size(); ++painter)
        cutOut(images, stack, PixelFormat::Indexed, painter, [painter](Color label) { return label.g == painter; });
    return images;
}

DerivedImages composeColors(DrawItems items) {
    Sheet sheet = sheetFor(items, true);
    compose(items, sheet.toPixels, sheet.picture);
    return wholeSheet(sheet);
}

void describeColors(ExactKey& key, DrawItems items) {
    describeShapes(key, items, Purpose::Colors);
    for (const DrawItem& item : items) {
        if (!isQuad(item)) continue;
        const void* colors = item.palette != nullptr ? item.palette->id() : nullptr;
        key.addBits(colors).addBits(item.color);
    }
}

DerivedImages traceOutline(DrawItems items) {
    Sheet sheet = sheetFor(items, false);
    Picture drawn = sheet.picture;
    compose(items, sheet.toPixels, drawn);
    const auto solid = [&drawn](int x, int y) {
        return x >= 0 && y >= 0 && x < drawn.width() && y < drawn.height() && drawn.at(x, y).a >= 128;
    };
    for (int y = 0; y < drawn.height(); ++y)
        for (int x = 0; x < drawn.width(); ++x)
            if (!solid(x, y) && (solid(x - 1, y) || solid(x + 1, y) || solid(x, y - 1) || solid(x, y + 1)))
                sheet.picture.at(x, y) = white;
    return wholeSheet(sheet);
}

void describeOutline(ExactKey& key, DrawItems items) { describeShapes(key, items, Purpose::Outline); }

}  // namespace celdye::detail
