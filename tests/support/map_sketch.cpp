#include "tests/support/map_sketch.hpp"

#include <algorithm>
#include <utility>

namespace celdye::test {

using namespace std::chrono_literals;

void addTileset(Sketch& sketch) {
    sketch.art.tilesets.push_back({"set", {2, 2}, {{{"path"}}, {}, {{}, {{2, 100ms}, {1, 50ms}}}, {}}});
    sketch.art.tileSheets.push_back(
        {{8, 3}, {TilesetId{0}}, {{}, {{0, 0, 2, 2}}, {{2, 0, 2, 2}}, {{4, 0, 2, 2}}, {{6, 0, 2, 3}}}});
}

detail::TileGrid& addTiles(Sketch& sketch, std::string_view path, int columns, std::vector<std::uint32_t> tiles) {
    sketch.cel(path, 0, "rgggw.bb/bygg..bb/......bb").tiles = detail::TileGridId{sketch.art.tileGrids.size()};
    const Rect cells{0, 0, columns, static_cast<int>(tiles.size()) / columns};
    return sketch.art.tileGrids.emplace_back(
        detail::TileGrid{.sheet = detail::TileSheetId{0}, .cell = {2, 2}, .cells = cells, .tiles = std::move(tiles)});
}

Sketch panelSketch(std::string_view rows) {
    const Size size{static_cast<int>(rows.find('/')), static_cast<int>(std::ranges::count(rows, '/')) + 1};
    Sketch sketch{size, 1};
    sketch.cel("ui", 0, rows);
    sketch.art.slices.push_back({"panel", {{0, sketch.art.canvas, Rect{1, 1, size.width - 2, size.height - 2}}}});
    return sketch;
}

}  // namespace celdye::test
