#include "importer/image/cuts.hpp"

#include "runtime/support/rects.hpp"

#include <algorithm>
#include <tuple>

namespace celdye::detail {

std::uint64_t bytesOfCuts(std::span<const Rect> areas, Size sheet, PixelFormat format) noexcept {
    std::uint64_t pixels = 0;
    for (const Rect area : areas)
        // One that does not fit is never copied, and has an error of its own.
        if (!area.empty() && area.width <= sheet.width && area.height <= sheet.height)
            pixels += areaOf({area.width, area.height});
    return pixels * bytesPerPixel(format);
}

std::vector<Rect> distinctAreas(std::vector<Rect> areas) {
    std::ranges::sort(areas, {}, [](Rect area) { return std::tuple{area.y, area.x, area.width, area.height}; });
    areas.erase(std::ranges::unique(areas).begin(), areas.end());
    return areas;
}

}  // namespace celdye::detail
