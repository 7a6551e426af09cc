#include "runtime/scene/flat/inks.hpp"

#include "runtime/character/placement.hpp"
#include "runtime/color/blend.hpp"
#include "runtime/draw/compositor.hpp"
#include "runtime/draw/sampler.hpp"
#include "runtime/support/limits.hpp"
#include "runtime/support/rects.hpp"

#include <algorithm>
#include <array>
#include <cmath>

namespace celdye::detail {
namespace {

constexpr std::size_t mostInks = 256;
constexpr std::size_t mostPainters = 255;

/// A blank flat that has a pixel to spare all round the items, and `margin` more.
Flat blankFor(DrawItems items, const Matrix& toFlat, int margin) {
    const Rect drawn = roundOut(boundsOf(items, toFlat));
    if (drawn.empty()) return {};
    const int spare = margin + 1;
    const Size size{drawn.width + 2 * spare, drawn.height + 2 * spare};
    checkCanvas(size);
    return {{drawn.x - spare, drawn.y - spare, size.width, size.height}, std::vector<std::uint8_t>(areaOf(size))};
}

Matrix fromCorner(Rect area) { return Matrix::translation(toVec2({-area.x, -area.y})); }

/// Lays quads on a flat, one over another.
class Inker {
public:
    Inker(Flat& flat, Legend& legend) noexcept : flat_(flat), legend_(legend) {}

    [[nodiscard]] bool hasOverflowed() const noexcept { return overflowed_; }

    void lay(const DrawNode& node, const Matrix& toFlat, const Painters& painters) {
        const DrawItem& quad = *loneIndexedQuad(node);
        choose(quad, static_cast<std::uint8_t>(painterOf(quad, painters)));
        const Matrix toPixels = fromCorner(flat_.area) * toFlat;
        if (node.isQuad()) return layQuad(quad, toPixels * quad.matrix);

        const std::vector<std::uint8_t> before = flat_.inks;
        layQuad(quad, toPixels * quad.matrix);
        for (DrawNode group = node; !group.isQuad();) {
            if (group.isMasked()) restoreWhere(group.mask, toPixels, before);
            DrawItems inside = group.content;
            group = takeNode(inside);
        }
    }

private:
    void choose(const DrawItem& quad, std::uint8_t painter) {
        if (palette_ == quad.palette && brush_.painter == painter && brush_.opacity == quad.opacity) return;
        palette_ = quad.palette;
        brush_ = {.painter = painter, .opacity = quad.opacity};
        solidInks_ = {};
        for (std::size_t ink = 1; ink < legend_.size() && quad.opacity == 255; ++ink) {
            const Ink known = legend_[ink];
            if (known.painter == painter && known.alpha == 255 && known.opacity == 255 &&
                palette_->at(known.index).a == 255)
                solidInks_[known.index] = static_cast<std::uint8_t>(ink);
        }
    }

    void layQuad(const DrawItem& quad, const Matrix& m) {
        const Image& image = *quad.image;
        const Rect area = intersection(roundOut(m.applyToBox(toBox(quad.texels()))),
                                       Rect{1, 1, flat_.area.width - 2, flat_.area.height - 2});
        const bool texelOnPixel =
            m == Matrix::translation(toVec2({area.x, area.y})) && Rect{0, 0, area.width, area.height} == quad.texels();
        if (texelOnPixel) {
            for (int y = 0; y < area.height; ++y) layRow(image.row(y), pixelAt(area.x, area.y + y), area.width);
        } else if (const std::optional<Matrix> toTexels = toTexelsOf(quad, m)) {
            for (int y = area.y; y < area.bottom(); ++y) {
                for (int x = area.x; x < area.right(); ++x) {
                    const Vec2 center{static_cast<float>(x) + 0.5F, static_cast<float>(y) + 0.5F};
                    if (const std::optional<Point> texel = texelAt(quad, toTexels->apply(center)))
                        layRow(image.row(texel->y) + 2 * texel->x, pixelAt(x, y), 1);
                }
            }
        }
    }

    /// Nearly every texel is clear or has a solid ink, in no order that a processor can guess, so those take no branch.
    void layRow(const std::uint8_t* texels, std::uint8_t* pixels, int count) {
        for (int x = 0; x < count; ++x) {
            const std::uint8_t index = texels[2 * x];
            const std::uint8_t alpha = texels[2 * x + 1];
            const std::uint8_t solid = solidInks_[index];
            if (alpha != 255 * static_cast<int>(alpha != 0) * static_cast<int>(solid != 0)) [[unlikely]]
                pixels[x] = inkFor(index, alpha, pixels[x]);
            else
                pixels[x] = static_cast<std::uint8_t>((solid & alpha) | (pixels[x] & ~alpha));
        }
    }

    [[nodiscard]] std::uint8_t inkFor(std::uint8_t index, std::uint8_t alpha, std::uint8_t under) {
        const std::uint8_t cover = multiplyAlpha(multiplyAlpha(palette_->at(index).a, alpha), brush_.opacity);
        if (cover == 0) return under;
        const Ink ink{brush_.painter, index, alpha, brush_.opacity, cover == 255 ? std::uint8_t{0} : under};
        if (ink.under != 0) flat_.mixes = true;
        if (legend_[lastInk_] != ink) {
            // `choose` has listed all the solid inks that there are.
            const auto known = cover == 255 ? legend_.end() : std::ranges::find(legend_, ink);
            const auto number = static_cast<std::size_t>(known - legend_.begin());
            overflowed_ = overflowed_ || number == mostInks;
            if (overflowed_) return 0;
            if (number == legend_.size()) legend_.push_back(ink);
            lastInk_ = static_cast<std::uint8_t>(number);
        }
        if (cover == 255) solidInks_[index] = lastInk_;
        return lastInk_;
    }

    void restoreWhere(DrawItems mask, const Matrix& toPixels, std::span<const std::uint8_t> before) {
        Picture covered{{flat_.area.width, flat_.area.height}};
        compose(mask, toPixels, covered);
        for (std::size_t i = 0; i < before.size(); ++i)
            flat_.inks[i] = covered.pixels()[i].a != 0 ? before[i] : flat_.inks[i];
    }

    [[nodiscard]] std::uint8_t* pixelAt(int x, int y) const noexcept {
        return flat_.inks.data() + static_cast<std::size_t>(y) * flat_.area.width + x;
    }

    Flat& flat_;
    Legend& legend_;
    const DyedPalette* palette_ = nullptr;
    Ink brush_;
    std::array<std::uint8_t, 256> solidInks_{};  ///< By palette index, or 0 where there is none yet.
    std::uint8_t lastInk_ = 0;
    bool overflowed_ = false;
};

}  // namespace

bool listPainters(DrawItems items, Painters& painters) {
    while (!items.empty()) {
        const DrawItem* quad = loneIndexedQuad(takeNode(items));
        if (quad == nullptr || painters.size() == mostPainters) return false;
        if (painterOf(*quad, painters) == painters.size())
            painters.push_back({quad->palette, quad->color, quad->asset, quad->paletteId});
    }
    return true;
}

std::size_t painterOf(const DrawItem& quad, const Painters& painters) noexcept {
    const auto paints = [&](const Painter& it) { return it.palette == quad.palette && it.color == quad.color; };
    return static_cast<std::size_t>(std::ranges::find_if(painters, paints) - painters.begin());
}

std::optional<Flat> flatten(DrawItems items, const Matrix& toFlat, const Painters& painters, Legend& legend) {
    if (legend.empty()) legend.emplace_back();
    const std::size_t inksBefore = legend.size();
    Flat flat = blankFor(items, toFlat, 0);
    Inker inker{flat, legend};
    while (!items.empty() && !flat.area.empty() && !inker.hasOverflowed()) inker.lay(takeNode(items), toFlat, painters);
    if (!inker.hasOverflowed()) return flat;
    legend.resize(inksBefore);
    return std::nullopt;
}

Flat traceOutline(DrawItems items, const Matrix& toFlat) {
    Flat flat = blankFor(items, toFlat, 1);
    if (flat.area.empty()) return flat;
    Picture drawn{{flat.area.width, flat.area.height}};
    compose(items, fromCorner(flat.area) * toFlat, drawn);

    const std::span<const Color> pixels = drawn.pixels();
    const auto width = static_cast<std::size_t>(flat.area.width);
    for (std::size_t row = width; row + width < pixels.size(); row += width) {
        for (std::size_t i = row + 1; i + 1 < row + width; ++i) {
            const int beside = pixels[i - 1].a | pixels[i + 1].a | pixels[i - width].a | pixels[i + width].a;
            flat.inks[i] = static_cast<std::uint8_t>((beside & ~pixels[i].a) >> 7);  // The top bit: at least half.
        }
    }
    return flat;
}

void paint(const Legend& legend, const Painters& painters, std::vector<Color>& colors,
           std::vector<std::uint8_t>& indices) {
    colors.assign(legend.size(), transparent);
    indices.assign(legend.size(), 0);
    for (std::size_t i = 1; i < legend.size(); ++i) {
        const Ink ink = legend[i];
        const Painter& painter = painters[ink.painter];
        Color color = painter.palette->at(ink.index);
        if (painter.color != ColorTransform{}) color = transformColor(color, painter.color);
        color.a = multiplyAlpha(multiplyAlpha(color.a, ink.alpha), ink.opacity);
        colors[i] = over(colors[ink.under], color);
        indices[i] = ink.index;
    }
}

}  // namespace celdye::detail
