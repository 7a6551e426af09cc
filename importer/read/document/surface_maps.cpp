#include "importer/read/document/surface_maps.hpp"

#include "importer/base/image/image_file.hpp"
#include "runtime/color/blend.hpp"
#include "runtime/light/surface.hpp"
#include "runtime/support/rects.hpp"

#include <algorithm>
#include <cmath>

namespace celdye::detail {
namespace {

/// Windows has no colons in the names of files.
constexpr std::string_view marksInFiles = ".:";
constexpr std::array surfaceMaps{SurfaceMap::Normal, SurfaceMap::Emissive};

std::string_view wordFor(SurfaceMap map) { return map == SurfaceMap::Normal ? "normal" : "emissive"; }

Facet withNormal(Facet facet, Color color) {
    const Vec2 slope{static_cast<float>(color.r - 128), static_cast<float>(128 - color.g)};
    const float length = std::max(std::hypot(slope.x, slope.y, static_cast<float>(std::max(color.b - 128, 0))), 1.F);
    return facetOf({slope.x / length, slope.y / length}, facet.glow);
}

}  // namespace

std::optional<Companion> companionNamed(std::string_view name, std::string_view marks) {
    const std::size_t mark = name.find_last_of(marks);
    if (mark == std::string_view::npos || mark == 0) return std::nullopt;
    for (const SurfaceMap map : surfaceMaps)
        if (lowerCase(trim(name.substr(mark + 1))) == wordFor(map)) return Companion{trim(name.substr(0, mark)), map};
    return std::nullopt;
}

bool isCompanionPath(std::string_view path) {
    return std::ranges::any_of(split(path, '/'),
                               [](std::string_view name) { return companionNamed(name).has_value(); });
}

void applyMap(Image& art, SurfaceMap kind, const Image& map, std::span<const Color> palette, Point corner) {
    const Rect both = intersection(Rect{0, 0, art.size.width, art.size.height},
                                   Rect{corner.x, corner.y, map.size.width, map.size.height});
    if (both.empty()) return;
    const Picture colors = toPicture(map, palette);
    art.surface.resize(areaOf(art.size));
    for (int y = both.y; y < both.bottom(); ++y) {
        for (int x = both.x; x < both.right(); ++x) {
            const Color color = colors.at(x - corner.x, y - corner.y);
            Facet& facet = art.surface[areaOf({art.size.width, y}) + x];
            if (color.a == 0) continue;
            if (kind == SurfaceMap::Normal)
                facet = withNormal(facet, color);
            else
                facet.glow = multiplyAlpha(std::max({color.r, color.g, color.b}), color.a);
        }
    }
}

Error mapOfWrongSize(SurfaceMap kind, std::string_view map, Size size, std::string_view art, Size wanted) {
    return Error(concat("the ", wordFor(kind), " map ", map, " is ", size.width, "x", size.height, ", but ", art,
                        " is ", wanted.width, "x", wanted.height),
                 "Make the map again from the art as it is now.");
}

void readMapFiles(Image& art, const std::filesystem::path& file, ReadContext& context) {
    if (file.empty()) return;
    for (const SurfaceMap kind : surfaceMaps) {
        for (const char mark : marksInFiles) {
            std::filesystem::path path = file.parent_path() / file.stem();
            path += concat(std::string{mark}, wordFor(kind));
            path += file.extension();
            if (!context.isFile(path)) continue;
            const std::string name = toUtf8(path.filename());
            const Bytes bytes = context.read(path);
            if (const Size size = naming(name, [&] { return imageSize(bytes); }); size != art.size)
                throw mapOfWrongSize(kind, name, size, toUtf8(file.filename()), art.size);
            context.reservePixels(areaOf(art.size) * sizeof(Facet));
            const DecodedImage map = naming(name, [&] { return decodeImage(bytes, context.options().maxPixelBytes); });
            applyMap(art, kind, map.image, map.palette);
        }
    }
}

bool isMapFile(const std::filesystem::path& file, ReadContext& context) {
    const std::string stem = toUtf8(file.stem());
    const std::optional<Companion> companion = companionNamed(stem, marksInFiles);
    return companion && context.isFile(file.parent_path() / fromUtf8(concat(companion->of, toUtf8(file.extension()))));
}

}  // namespace celdye::detail
