#include "importer/timeline/raster.hpp"

#include "importer/bake/trim.hpp"
#include "importer/image/image_file.hpp"
#include "runtime/support/rects.hpp"

#include <array>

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

}  // namespace celdye::detail::timeline
