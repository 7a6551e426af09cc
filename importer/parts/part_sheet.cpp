#include "importer/parts/part_sheet.hpp"

#include "runtime/draw/sampler.hpp"
#include "runtime/support/limits.hpp"
#include "runtime/support/rects.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace celdye::detail::parts {

std::size_t PartSheet::add(const DrawItem& quad) {
    const auto [entry, isNew] = numbers_.try_emplace({quad.imageId, quad.palette}, images_.size());
    if (isNew) {
        Picture& picture = images_.emplace_back(quad.image->size);
        for (int y = 0; y < picture.height(); ++y)
            for (int x = 0; x < picture.width(); ++x) picture.at(x, y) = texelColor(quad, {x, y});
    }
    return entry->second;
}

PartSheet::Packed PartSheet::pack() const {
    constexpr int gap = 2;  // Keeps filtering from reaching a neighbour.
    std::vector<std::size_t> tallestFirst(images_.size());
    std::iota(tallestFirst.begin(), tallestFirst.end(), 0);
    std::ranges::stable_sort(tallestFirst, std::greater{}, [this](std::size_t i) { return images_[i].height(); });

    double area = 0;
    for (const Picture& image : images_)
        area += static_cast<double>(areaOf({image.width() + gap, image.height() + gap}));
    const double rowWidth = 1.1 * std::sqrt(area);

    std::vector<Rect> areas(images_.size());
    Size size{gap, gap};
    Point pen{gap, gap};
    for (const std::size_t i : tallestFirst) {
        if (pen.x + images_[i].width() > rowWidth) pen = {gap, size.height};
        areas[i] = {pen.x, pen.y, images_[i].width(), images_[i].height()};
        pen.x = areas[i].right() + gap;
        size = {std::max(size.width, pen.x), std::max(size.height, areas[i].bottom() + gap)};
        checkLimit(std::max(size.width, size.height), maxCanvasSide, "pixels along the sheet of parts");
    }

    Picture sheet{size};
    for (std::size_t i = 0; i < images_.size(); ++i) sheet.paste(images_[i], {areas[i].x, areas[i].y});
    return {std::move(sheet), std::move(areas)};
}

}  // namespace celdye::detail::parts
