#pragma once

#include <celdye/tilemap.hpp>

#include "runtime/draw/planner.hpp"

#include <limits>
#include <map>
#include <optional>
#include <vector>

namespace celdye::detail {

/// Turns maps into draw lists whose layers of tiles are still grids. It keeps its memory, as a `Planner` does.
class MapPlanner {
public:
    /// The items point into the map, and last until it changes or this is called again.
    [[nodiscard]] DrawItems plan(const TilemapData& map);
    /// In the colours of a copy of its character.
    [[nodiscard]] DrawItems plan(const TilemapData& map, const Character& character);

private:
    Planner planner_;
    DrawList items_;
    std::vector<TileView> views_;
};

/// A character for the map's look and frame, and all that the game has changed.
class TilemapData {
public:
    /// A layer's tiles as they are now.
    struct Located {
        const TileGrid* grid = nullptr;
        TileGridId id;
        LayerId layer;
        Point origin;
    };

    explicit TilemapData(Look look);

    /// Becomes one empty layer, in the colours of the first cel that shows the tileset.
    void becomeBlank(TilesetId tileset, Size cells);

    [[nodiscard]] const AssetData& asset() const noexcept { return character.asset()->data(); }
    void setLook(Look look);
    [[nodiscard]] Rect bounds() const noexcept;
    [[nodiscard]] Located locate(Ref<Layer> layer) const;
    /// The cells that may be set.
    [[nodiscard]] Rect cellsOf(const Located& layer) const noexcept;
    /// The map's own copy of a layer's tiles, which has all those cells.
    [[nodiscard]] TileGrid& edit(const Located& layer);

    /// Throws `Error` for a tile that the asset lacks.
    [[nodiscard]] std::uint32_t numberOf(MapTile tile) const;
    void animate(MapTile tile, std::span<const Tileset::Frame> frames);
    void advance(Time step);

    /// Nothing sorts the layer by y.
    void setKey(Ref<Layer> layer, std::optional<float> key);
    [[nodiscard]] std::optional<float> keyOf(LayerId layer) const noexcept {
        return keys_.empty() ? beneathAll : keys_[layer.index()];
    }

    Character character;

private:
    friend class MapPlanner;

    static constexpr float beneathAll = -std::numeric_limits<float>::infinity();

    using TileKey = std::pair<TilesetId, int>;

    void showFrame(TileKey tile, std::span<const Tileset::Frame> frames) noexcept;

    std::span<const Cel> blankCels_;  ///< The pieces of the one layer of a map that was built in code.
    std::map<TileGridId, TileGrid> edits_;
    std::map<TileKey, std::vector<Tileset::Frame>> animations_;
    std::vector<std::vector<std::uint32_t>> showing_;  ///< By sheet.
    std::vector<std::optional<float>> keys_;           ///< By layer, once any is set.
    Time clock_{};
};

}  // namespace celdye::detail
