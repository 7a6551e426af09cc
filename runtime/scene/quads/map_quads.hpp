#pragma once

#include "runtime/map/tilemap_data.hpp"
#include "runtime/scene/quads/list_quads.hpp"

namespace celdye::detail {

/// The way for maps: a quad for each tile in view, straight from its grid.
class MapQuads {
public:
    MapQuads(Workbench& bench, ListQuads& lists) noexcept : bench_(bench), lists_(lists) {}

    /// `character` is the map's own, or a stand-in for it.
    void add(const TilemapData& map, const Character& character, const Matrix& transform, Color tint);

private:
    /// With no key, each tile has the y of its foot.
    void addGrid(const DrawItem& grid, const Stroke& stroke, std::optional<float> key);
    /// For ordinary layers, and for tiles under a group's opacity or a blend mode.
    void addOther(DrawItems items, const TilemapData& map, Stroke stroke);

    Workbench& bench_;
    ListQuads& lists_;
    MapPlanner planner_;
    DrawList inView_;
};

}  // namespace celdye::detail
