#include "importer/read/movie/raster.hpp"

#include "importer/base/image/cuts.hpp"
#include "importer/base/image/image_file.hpp"
#include "runtime/support/rects.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <vector>

namespace celdye::detail::timeline {
namespace {

/// Weighs each colour by its alpha, so that the transparent texels around a part do not darken its edge.
Color averageOfFour(const Picture& picture, int left, int top) {
    std::array<int, 4> sum{};
    for (int y = top; y < std::min(top + 2, picture.height()); ++y) {
        for (int x = left; x < std::min(left + 2, picture.width()); ++x) {
            const Color c = picture.at(x, y);
            sum = {sum[0] + c.r * c.a, sum[1] + c.g * c.a, sum[2] + c.b * c.a, sum[3] + c.a};
        }
    }
    if (sum[3] == 0) return transparent;
    const auto mean = [](int total, int weight) { return static_cast<std::uint8_t>((total + weight / 2) / weight); };
    return {mean(sum[0], sum[3]), mean(sum[1], sum[3]), mean(sum[2], sum[3]), mean(sum[3], 4)};
}

Picture halve(const Picture& picture) {
    Picture half{{(picture.width() + 1) / 2, (picture.height() + 1) / 2}};
    for (int y = 0; y < half.height(); ++y)
        for (int x = 0; x < half.width(); ++x) half.at(x, y) = averageOfFour(picture, 2 * x, 2 * y);
    return half;
}

constexpr float widestBlur = 255;
constexpr int mostPasses = 15;

/// One channel of a picture, from 0 to 1.
struct Plane {
    Size size;
    std::vector<float> values;

    /// Nothing lies outside.
    [[nodiscard]] float at(int x, int y) const {
        const bool inside = x >= 0 && y >= 0 && x < size.width && y < size.height;
        return inside ? values[static_cast<std::size_t>(y) * size.width + x] : 0;
    }

    [[nodiscard]] float sample(Vec2 point) const {
        const Vec2 whole{std::floor(point.x), std::floor(point.y)};
        const auto x = static_cast<int>(whole.x);
        const auto y = static_cast<int>(whole.y);
        return std::lerp(std::lerp(at(x, y), at(x + 1, y), point.x - whole.x),
                         std::lerp(at(x, y + 1), at(x + 1, y + 1), point.x - whole.x), point.y - whole.y);
    }
};

float unit(std::uint8_t channel) { return static_cast<float>(channel) / 255; }

std::uint8_t toByte(float value) {
    return static_cast<std::uint8_t>(std::lround(255 * std::fmin(std::fmax(value, 0.F), 1.F)));
}

Color fromPremultiplied(float r, float g, float b, float a) {
    return toByte(a) == 0 ? transparent : Color{toByte(r / a), toByte(g / a), toByte(b / a), toByte(a)};
}

/// Premultiplied.
Plane planeOf(const Picture& picture, std::uint8_t Color::*channel) {
    Plane plane{picture.size(), {}};
    plane.values.reserve(picture.pixels().size());
    for (const Color color : picture.pixels())
        plane.values.push_back(unit(color.a) * (channel == &Color::a ? 1 : unit(color.*channel)));
    return plane;
}

/// Blurs the rows and makes them columns, so that two calls blur both ways. The box may be of a fractional width.
Plane blurAndTranspose(const Plane& plane, float width) {
    const float radius = (std::max(width, 1.F) - 1) / 2;
    const auto whole = static_cast<int>(radius);
    const float rim = radius - static_cast<float>(whole);
    Plane out{{plane.size.height, plane.size.width}, std::vector<float>(plane.values.size())};
    for (int y = 0; y < plane.size.height; ++y) {
        double sum = 0;
        for (int x = 0; x < std::min(whole, plane.size.width); ++x) sum += plane.at(x, y);
        for (int x = 0; x < plane.size.width; ++x) {
            const float leaving = plane.at(x - whole - 1, y);
            sum += plane.at(x + whole, y) - leaving;
            out.values[static_cast<std::size_t>(x) * out.size.width + y] =
                (static_cast<float>(sum) + rim * (leaving + plane.at(x + whole + 1, y))) / (2 * radius + 1);
        }
    }
    return out;
}

float boxWidth(float size, float scale) { return (std::clamp(size, 1.F, widestBlur) - 1) * scale + 1; }

Plane blurred(Plane plane, const Blur& blur, float scale) {
    for (int pass = 0; pass < std::min(blur.passes, mostPasses); ++pass)
        plane = blurAndTranspose(blurAndTranspose(plane, boxWidth(blur.size.x, scale)), boxWidth(blur.size.y, scale));
    return plane;
}

void run(const Blur& blur, Picture& picture, float scale) {
    const auto channel = [&](std::uint8_t Color::*which) {
        return blurred(planeOf(picture, which), blur, scale).values;
    };
    const std::array planes{channel(&Color::r), channel(&Color::g), channel(&Color::b), channel(&Color::a)};
    for (std::size_t i = 0; i < picture.pixels().size(); ++i)
        picture.pixels()[i] = fromPremultiplied(planes[0][i], planes[1][i], planes[2][i], planes[3][i]);
}

/// `spread` is the part's blurred alpha at this pixel.
Color glowOn(Color source, float spread, const Glow& glow) {
    const float cover = unit(source.a);
    const float light = unit(glow.color.a) * std::clamp((glow.inner ? 1 - spread : spread) * glow.strength, 0.F, 1.F);
    const bool alone = glow.knockout || glow.hideObject;
    float glowShare = light * cover;
    float sourceShare = alone ? 0 : cover * (1 - light);
    if (!glow.inner) {
        glowShare = glow.hideObject && !glow.knockout ? light : light * (1 - cover);
        sourceShare = alone ? 0 : cover;
    }
    const auto mix = [&](std::uint8_t Color::*channel) {
        return unit(glow.color.*channel) * glowShare + unit(source.*channel) * sourceShare;
    };
    return fromPremultiplied(mix(&Color::r), mix(&Color::g), mix(&Color::b), glowShare + sourceShare);
}

void run(const Glow& glow, Picture& picture, float scale) {
    const Plane spread = blurred(planeOf(picture, &Color::a), glow.blur, scale);
    for (int y = 0; y < picture.height(); ++y) {
        for (int x = 0; x < picture.width(); ++x) {
            const Vec2 from{static_cast<float>(x) - glow.offset.x * scale,
                            static_cast<float>(y) - glow.offset.y * scale};
            picture.at(x, y) = glowOn(picture.at(x, y), spread.sample(from), glow);
        }
    }
}

void run(const ColorMatrix& matrix, Picture& picture, float /*scale*/) {
    for (Color& color : picture.pixels()) {
        if (color.a == 0) continue;
        const auto row = [&](std::size_t index) {
            const float* share = &matrix.values[5 * index];
            return toByte(share[0] * unit(color.r) + share[1] * unit(color.g) + share[2] * unit(color.b) +
                          share[3] * unit(color.a) + share[4] / 255);
        };
        color = {row(0), row(1), row(2), row(3)};
    }
}

const Blur* blurOf(const Filter& filter) {
    const auto* glow = std::get_if<Glow>(&filter);
    return glow != nullptr ? &glow->blur : std::get_if<Blur>(&filter);
}

Vec2 offsetOf(const Filter& filter) {
    const auto* glow = std::get_if<Glow>(&filter);
    return glow != nullptr ? glow->offset : Vec2{};
}

}  // namespace

Matrix Raster::toPart() const noexcept {
    return adjust * Matrix::scaling(image.texelSize) * Matrix::translation(toVec2(offset));
}

Raster makeRaster(const Picture& picture, Vec2 corner, Vec2 texelSize) {
    const Image image = toImage(picture);
    const Rect area = drawnBounds(image, {0, 0, picture.width(), picture.height()});
    if (area.empty()) return {};
    const Rect whole = roundOut({corner.x, corner.y, 0, 0});
    const Vec2 rest{corner.x - static_cast<float>(whole.x), corner.y - static_cast<float>(whole.y)};
    Raster raster{.image = cropImage(image, area),
                  .offset = {whole.x + area.x, whole.y + area.y},
                  .adjust = Matrix::translation({rest.x * texelSize.x, rest.y * texelSize.y})};
    raster.image.smooth = true;
    raster.image.texelSize = texelSize;
    return raster;
}

Raster makeRasterAt(float resolution, Picture picture) {
    float texelSize = 1;
    for (; 2 * texelSize * resolution <= 1 && picture.pixels().size() > 1; texelSize *= 2) {
        picture = halve(picture);
    }
    return makeRaster(picture, {}, {texelSize, texelSize});
}

float reachOf(const Filter& filter) {
    const Blur* blur = blurOf(filter);
    if (blur == nullptr) return 0;
    const float eachPass = std::ceil(boxWidth(std::max(blur->size.x, blur->size.y), 1) / 2);
    const Vec2 offset = offsetOf(filter);
    return eachPass * static_cast<float>(std::min(blur->passes, mostPasses)) +
           std::max(std::abs(offset.x), std::abs(offset.y));
}

bool ignoresDirection(const Filter& filter) {
    const Blur* blur = blurOf(filter);
    return blur == nullptr || (blur->size.x == blur->size.y && offsetOf(filter) == Vec2{});
}

void applyFilter(const Filter& filter, Picture& picture, float scale) {
    std::visit([&](const auto& which) { run(which, picture, scale); }, filter);
}

}  // namespace celdye::detail::timeline
