#include "runtime/draw/sampler.hpp"

#include "runtime/character/placement.hpp"
#include "runtime/color/blend.hpp"
#include "runtime/support/rects.hpp"

#include <algorithm>
#include <cmath>
#include <cstring>
#include <functional>

namespace celdye::detail {
namespace {

Color lookUp(const DyedPalette& palette, const std::uint8_t* indexAndAlpha) {
    Color color = palette.at(indexAndAlpha[0]);
    color.a = multiplyAlpha(color.a, indexAndAlpha[1]);
    return color;
}

}  // namespace

std::optional<Matrix> toTexelsOf(const DrawItem& quad, const Matrix& toPixels) noexcept {
    const std::optional<Matrix> inverse = toPixels.inverse();
    // A stretched slice has pixels whose centres fall between two texels. This settles them as a GPU's nudge does.
    return inverse && !quad.source.empty() ? *inverse * Matrix::translation({1.F / 64, 1.F / 64}) : inverse;
}

Color texelColor(const DrawItem& quad, Point texel) noexcept {
    const std::uint8_t* bytes = quad.image->row(texel.y) + texel.x * bytesPerPixel(quad.image->format);
    if (quad.image->format == PixelFormat::Indexed) return lookUp(*quad.palette, bytes);
    const Color color{bytes[0], bytes[1], bytes[2], bytes[3]};
    return quad.palette != nullptr ? quad.palette->grade()(color) : color;
}

std::optional<Point> texelAt(const DrawItem& quad, Vec2 at) noexcept {
    if (!toBox(quad.texels()).contains(at)) return std::nullopt;
    return Point{static_cast<int>(at.x), static_cast<int>(at.y)};
}

Sampler::Sampler(const DrawItem& quad, const Matrix& toPixels) noexcept : quad_(quad) {
    const Matrix m = toPixels * quad.matrix;
    const std::optional<Matrix> inverse = toTexelsOf(quad, m);
    if (!inverse) return;
    toTexels_ = *inverse;
    Box box = toBox(quad.texels());
    aligned_ = std::abs(m.a) == 1 && m.b == 0 && m.c == 0 && m.d == 1 && m.tx == std::floor(m.tx) &&
               m.ty == std::floor(m.ty) && toBox(roundOut(m.applyToBox(box))) == m.applyToBox(box);
    if (quad.image->smooth && !aligned_) box = {-0.5F, -0.5F, box.width + 1, box.height + 1};
    area_ = roundOut(m.applyToBox(box));
}

void Sampler::sampleRow(Point first, std::span<Color> colors) const noexcept {
    if (aligned_) {
        copyRow(first, colors);
    } else {
        Vec2 center{static_cast<float>(first.x) + 0.5F, static_cast<float>(first.y) + 0.5F};
        for (Color& color : colors) {
            const Vec2 at = toTexels_.apply(center);
            color = quad_.image->smooth ? bilinear(at) : nearest(at);
            center.x += 1;
        }
    }
    if (quad_.color != ColorTransform{})
        for (Color& color : colors) color = transformColor(color, quad_.color);
}

Point Sampler::texelNearest(Vec2 point) const noexcept {
    const Box box = toBox(quad_.texels());
    const Vec2 at = toTexels_.apply(point);
    return {static_cast<int>(std::clamp(at.x, box.x, box.right() - 1)),
            static_cast<int>(std::clamp(at.y, box.y, box.bottom() - 1))};
}

void Sampler::copyRow(Point first, std::span<Color> colors) const noexcept {
    const Image& image = *quad_.image;
    const bool mirrored = toTexels_.a < 0;
    const std::size_t skipped = mirrored ? area_.right() - first.x - colors.size() : first.x - area_.x;
    const std::uint8_t* texels =
        image.row(quad_.source.y + first.y - area_.y) + (quad_.source.x + skipped) * bytesPerPixel(image.format);
    if (image.format == PixelFormat::Direct) {
        std::memcpy(static_cast<void*>(colors.data()), texels, colors.size_bytes());
        if (quad_.palette != nullptr) std::ranges::transform(colors, colors.begin(), std::cref(quad_.palette->grade()));
    } else {
        for (std::size_t i = 0; i < colors.size(); ++i) colors[i] = lookUp(*quad_.palette, texels + 2 * i);
    }
    if (mirrored) std::ranges::reverse(colors);
}

Color Sampler::nearest(Vec2 at) const noexcept {
    const std::optional<Point> texel = texelAt(quad_, at);
    return texel ? texelColor(quad_, *texel) : transparent;
}

Color Sampler::bilinear(Vec2 at) const noexcept {
    const Size size = quad_.image->size;
    // Shifted by one texel, so that truncating rounds down.
    const Vec2 shifted{at.x + 0.5F, at.y + 0.5F};
    if (!toBox(Size{size.width + 1, size.height + 1}).contains(shifted)) return transparent;
    const Point next{static_cast<int>(shifted.x), static_cast<int>(shifted.y)};
    const Vec2 part{shifted.x - static_cast<float>(next.x), shifted.y - static_cast<float>(next.y)};

    // Weighting by alpha keeps the colour of transparent texels out of the edges.
    std::array<float, 4> sum{};
    for (int y = std::max(next.y - 1, 0); y <= std::min(next.y, size.height - 1); ++y) {
        for (int x = std::max(next.x - 1, 0); x <= std::min(next.x, size.width - 1); ++x) {
            const std::uint8_t* texel = quad_.image->row(y) + 4 * static_cast<std::size_t>(x);
            const float weight = (x == next.x ? part.x : 1 - part.x) * (y == next.y ? part.y : 1 - part.y) *
                                 static_cast<float>(texel[3]);
            for (std::size_t i = 0; i < 3; ++i) sum[i] += weight * static_cast<float>(texel[i]);
            sum[3] += weight;
        }
    }
    if (sum[3] < 0.5F) return transparent;
    const auto byte = [](float value) { return static_cast<std::uint8_t>(std::min(value + 0.5F, 255.F)); };
    const Color color{byte(sum[0] / sum[3]), byte(sum[1] / sum[3]), byte(sum[2] / sum[3]), byte(sum[3])};
    return quad_.palette != nullptr ? quad_.palette->grade()(color) : color;
}

}  // namespace celdye::detail
