#include "importer/export/sheet_picture.hpp"

#include <celdye/import.hpp>
#include <celdye/render.hpp>

#include "runtime/support/hash.hpp"
#include "runtime/support/limits.hpp"

#include <algorithm>
#include <cmath>
#include <unordered_map>

namespace celdye::detail {
namespace {

void checkSheetBytes(std::span<const Picture> cells) {
    checkLimit(cells.size() * cells[0].pixels().size_bytes(), ImportOptions{}.maxPixelBytes,
               "bytes of pixels in a sheet");
}

Rect gridCell(std::size_t index, int columns, Size cell) noexcept {
    const int number = static_cast<int>(index);
    return {number % columns * cell.width, number / columns * cell.height, cell.width, cell.height};
}

}  // namespace

int squareColumns(std::size_t cells) noexcept {
    return static_cast<int>(std::ceil(std::sqrt(static_cast<double>(cells))));
}

Picture layOutGrid(std::span<const Picture> cells, int columns) {
    checkSheetBytes(cells);
    const Size size = cells[0].size();
    Picture grid{{columns * size.width, gridCell(cells.size() - 1, columns, size).bottom()}};
    for (std::size_t i = 0; i < cells.size(); ++i) {
        const Rect cell = gridCell(i, columns, size);
        grid.paste(cells[i], {cell.x, cell.y});
    }
    return grid;
}

SheetPicture drawSheet(const Look& look, std::span<const Shot> shots, Rect canvas) {
    Character character{look};
    std::vector<Picture> distinct;
    std::unordered_multimap<std::uint64_t, std::size_t> byHash;
    std::vector<std::size_t> shown;
    for (const Shot& shot : shots) {
        goTo(character, shot);
        Picture picture = render(character, {.area = canvas});
        const std::uint64_t hash = Hasher{}.addAll<Color>(picture.pixels()).value();
        const auto [first, last] = byHash.equal_range(hash);
        const auto twin = std::find_if(first, last, [&](const auto& it) { return distinct[it.second] == picture; });
        shown.push_back(twin == last ? distinct.size() : twin->second);
        if (twin != last) continue;
        byHash.emplace(hash, distinct.size());
        distinct.push_back(std::move(picture));
        checkSheetBytes(distinct);
    }

    const int columns = squareColumns(distinct.size());
    SheetPicture sheet{layOutGrid(distinct, columns), {}};
    for (const std::size_t index : shown) sheet.cells.push_back(gridCell(index, columns, distinct[0].size()));
    return sheet;
}

}  // namespace celdye::detail
