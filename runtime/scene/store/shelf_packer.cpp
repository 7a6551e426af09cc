#include "runtime/scene/store/shelf_packer.hpp"

#include <algorithm>

namespace celdye::detail {

ShelfPacker::ShelfPacker(int longestSide) noexcept
    : longestSide_(longestSide), size_{std::min(longestSide, 256), std::min(longestSide, 256)} {}

std::optional<Rect> ShelfPacker::take(Size wanted) {
    do {
        if (const std::optional<Rect> taken = takeAsItIs(wanted)) return taken;
    } while (grow());
    return std::nullopt;
}

bool ShelfPacker::grow() noexcept {
    int& side = size_.width <= size_.height ? size_.width : size_.height;
    if (side >= longestSide_) return false;
    side = std::min(side + std::min(side, 1024), longestSide_);
    return true;
}

void ShelfPacker::measureGaps(Shelf& shelf) noexcept {
    shelf.widestGap = 0;
    for (const Gap gap : shelf.gaps) shelf.widestGap = std::max(shelf.widestGap, gap.width);
}

std::optional<Rect> ShelfPacker::takeFrom(Shelf& shelf, Size wanted) const {
    if (shelf.widestGap < wanted.width && shelf.used + wanted.width > size_.width) return std::nullopt;
    const auto gap = std::ranges::find_if(shelf.gaps, [&](Gap each) { return each.width >= wanted.width; });
    int& x = gap != shelf.gaps.end() ? gap->x : shelf.used;
    const Rect taken{x, shelf.y, wanted.width, wanted.height};
    x += wanted.width;
    if (gap != shelf.gaps.end()) gap->width -= wanted.width;
    if (gap != shelf.gaps.end() && gap->width == 0) shelf.gaps.erase(gap);
    measureGaps(shelf);
    return taken;
}

std::optional<Rect> ShelfPacker::takeAsItIs(Size wanted) {
    if (wanted.width > size_.width) return std::nullopt;
    const int height = std::min((wanted.height + 3) / 4 * 4, longestSide_);
    for (Shelf& shelf : shelves_)
        if (shelf.height >= wanted.height && shelf.height <= height + height / 4)
            if (const std::optional<Rect> taken = takeFrom(shelf, wanted)) return taken;

    int top = 0;
    auto below = shelves_.begin();
    for (; below != shelves_.end() && below->y - top < height; ++below) top = below->y + below->height;
    if (top + height > size_.height) return std::nullopt;
    return takeFrom(*shelves_.insert(below, {top, height}), wanted);
}

void ShelfPacker::giveBack(Rect taken) {
    const auto shelf = std::ranges::lower_bound(shelves_, taken.y, {}, &Shelf::y);
    std::vector<Gap>& gaps = shelf->gaps;
    Gap freed{taken.x, taken.width};
    std::erase_if(gaps, [&](Gap gap) {
        if (gap.x + gap.width != taken.x && gap.x != taken.right()) return false;
        freed = {std::min(freed.x, gap.x), freed.width + gap.width};
        return true;
    });
    if (freed.x + freed.width == shelf->used)
        shelf->used = freed.x;
    else
        gaps.push_back(freed);
    measureGaps(*shelf);
    if (shelf->used == 0) shelves_.erase(shelf);
}

}  // namespace celdye::detail
