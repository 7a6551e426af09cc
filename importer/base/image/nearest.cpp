#include "importer/base/image/nearest.hpp"

#include <algorithm>
#include <limits>

namespace celdye::detail {

NearestPoints::NearestPoints(std::span<const ColorPoint> points) {
    for (const ColorPoint& point : points)
        byLightness_.push_back({point, static_cast<std::uint32_t>(byLightness_.size())});
    std::ranges::sort(byLightness_, {}, [](const Entry& entry) { return entry.point[0]; });
}

std::size_t NearestPoints::to(const ColorPoint& goal) const noexcept {
    float least = std::numeric_limits<float>::max();
    std::uint32_t nearest = 0;
    const auto visit = [&](const Entry& entry) {
        const float along = entry.point[0] - goal[0];
        if (along * along > least) return false;
        const float gap = squaredGap(entry.point, goal);
        if (gap < least || (gap == least && entry.index < nearest)) {
            least = gap;
            nearest = entry.index;
        }
        return true;
    };
    auto up = std::ranges::lower_bound(byLightness_, goal[0], {}, [](const Entry& entry) { return entry.point[0]; });
    auto down = std::make_reverse_iterator(up);
    for (bool upwards = true, downwards = true; upwards || downwards;) {
        upwards = upwards && up != byLightness_.end() && visit(*up++);
        downwards = downwards && down != byLightness_.rend() && visit(*down++);
    }
    return nearest;
}

}  // namespace celdye::detail
