#include "runtime/light/surface.hpp"

#include "runtime/support/rects.hpp"

#include <algorithm>
#include <cmath>

namespace celdye::detail {
namespace {

/// How far in from the edge of a shape its pixels lean outwards.
constexpr int bevel = 3;

/// Each pixel leans towards the empty ones near it, and most towards the nearest. `endless` art, such as a tile, goes
/// on past the edge of its area as it is at the edge.
void leanOutwards(const Image& image, Rect area, bool endless, std::vector<Facet>& surface) {
    const std::size_t stride = bytesPerPixel(image.format);
    const auto isEmpty = [&](int x, int y) {
        const Point inside{std::clamp(x, area.x, area.right() - 1), std::clamp(y, area.y, area.bottom() - 1)};
        return (!endless && inside != Point{x, y}) || image.row(inside.y)[(inside.x + 1) * stride - 1] < 128;
    };
    const auto leanAt = [&](int x, int y) {
        Point sum;
        for (int dy = -bevel; dy <= bevel; ++dy) {
            for (int dx = -bevel; dx <= bevel; ++dx) {
                const int weight = bevel * bevel + 2 - dx * dx - dy * dy;
                if (weight > 0 && isEmpty(x + dx, y + dy)) sum = {sum.x + dx * weight, sum.y + dy * weight};
            }
        }
        // A pixel on a straight edge has a sum of 104, and leans by 43 degrees.
        const Vec2 slope{static_cast<float>(sum.x) / 110, static_cast<float>(sum.y) / 110};
        const float length = std::sqrt(slope.x * slope.x + slope.y * slope.y + 1);
        return Vec2{slope.x / length, slope.y / length};
    };
    for (int y = area.y; y < area.bottom(); ++y) {
        for (int x = area.x; x < area.right(); ++x) {
            Facet& facet = surface[areaOf({image.size.width, y}) + x];
            if (!facet.hasNormal() && !isEmpty(x, y)) facet = facetOf(leanAt(x, y), facet.glow);
        }
    }
}

const TileSheet* sheetOn(const Art& art, ImageId image) {
    if (art.tileGrids.empty()) return nullptr;
    for (const Frame& frame : art.frames)
        for (const Cel& cel : frame.cels)
            if (cel.image == image && cel.tiles) return &art.tileSheets[art.tileGrids[cel.tiles.index()].sheet.index()];
    return nullptr;
}

}  // namespace

std::vector<Facet> completeSurface(const Image& image, const TileSheet* sheet) {
    std::vector<Facet> surface = image.surface;
    surface.resize(areaOf(image.size));
    if (sheet == nullptr)
        leanOutwards(image, {0, 0, image.size.width, image.size.height}, false, surface);
    else
        for (const TileSheet::Place& place : sheet->places) leanOutwards(image, place.area, true, surface);
    for (Facet& facet : surface)
        if (!facet.hasNormal()) facet = facetOf({}, facet.glow);
    return surface;
}

std::span<const Facet> surfaceOf(const AssetData& asset, ImageId image) {
    const std::scoped_lock lock{asset.lightMutex};
    std::vector<Facet>& surface = asset.surfaces[image];
    if (surface.empty()) surface = completeSurface(asset.image(image), sheetOn(asset.art, image));
    return surface;
}

Vec2 slopeOf(Facet facet, const Matrix& matrix) noexcept {
    const float x = static_cast<float>(facet.x - 128) / 127 / std::hypot(matrix.a, matrix.b);
    const float y = static_cast<float>(facet.y - 128) / 127 / std::hypot(matrix.c, matrix.d);
    return {matrix.a * x + matrix.c * y, matrix.b * x + matrix.d * y};
}

Facet facetOf(Vec2 slope, std::uint8_t glow) noexcept {
    const auto byte = [](float part) {
        return static_cast<std::uint8_t>(128 + std::lround(std::fmin(std::fmax(part, -1.F), 1.F) * 127));
    };
    return {byte(slope.x), byte(slope.y), glow};
}

}  // namespace celdye::detail
