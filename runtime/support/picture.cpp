#include <celdye/picture.hpp>

#include "runtime/support/rects.hpp"

#include <algorithm>

namespace celdye {

void Picture::paste(const Picture& source, Point position) noexcept {
    const Rect area = detail::intersection(Rect{0, 0, width(), height()},
                                           Rect{position.x, position.y, source.width(), source.height()});
    for (int y = area.y; y < area.bottom(); ++y)
        std::copy_n(&source.at(area.x - position.x, y - position.y), area.width, &at(area.x, y));
}

}  // namespace celdye
