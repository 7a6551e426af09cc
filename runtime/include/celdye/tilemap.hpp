#pragma once

#include <celdye/render.hpp>

#include <memory>
#include <span>

namespace celdye {

namespace detail {
class TilemapData;
}

/// What is in one cell of a map. A default-made one is an empty cell.
struct MapTile {
    TilesetId tileset{};        ///< Nothing for an empty cell.
    int index = 0;              ///< In the tileset, as Aseprite or Tiled numbers it.
    bool flipX = false;         ///< Mirrors it from left to right.
    bool flipY = false;         ///< Mirrors it from top to bottom.
    bool flipDiagonal = false;  ///< Swaps x and y, before the other two. With `flipX` it is a quarter turn clockwise.

    explicit operator bool() const noexcept { return bool{tileset}; }
    friend bool operator==(const MapTile&, const MapTile&) = default;
};

/// A map that a game can read, change, animate and dye. Drawing it costs what is in view, whatever its size.
///
/// Its own space is the asset's, in which Aseprite and Tiled show it. A layer shares its tiles with the asset until one
/// is set. Whatever takes a layer means the lowest layer of tiles if it is given none, and throws `Error` for a layer
/// that has no tiles on the current frame.
class Tilemap {
public:
    /// The map as it was drawn, with its ordinary layers too. It plays the asset's first clip.
    explicit Tilemap(const AssetPtr& asset);
    explicit Tilemap(Look look);
    /// One empty layer of `cells` columns and rows, each the size of the tileset's tiles.
    Tilemap(Look look, Ref<Tileset> tileset, Size cells);

    /// A copy has cells of its own.
    Tilemap(const Tilemap& other);
    Tilemap& operator=(const Tilemap& other);
    /// The map that was moved from can only be assigned to or destroyed.
    Tilemap(Tilemap&& other) noexcept;
    Tilemap& operator=(Tilemap&& other) noexcept;
    ~Tilemap();

    /// What it is drawn from, and in which colours.
    [[nodiscard]] const AssetPtr& asset() const noexcept;
    [[nodiscard]] const Look& look() const noexcept;
    /// Dyes the whole map, or hides its layers. The look must be of the map's asset.
    void setLook(Look look);

    /// All of it, in pixels.
    [[nodiscard]] Rect bounds() const noexcept;
    /// The columns and rows that a layer has. Those of an infinite Tiled map can start below zero.
    [[nodiscard]] Rect cells(Ref<Layer> layer = {}) const;
    /// The cell that holds a point, whether or not the layer reaches that far.
    [[nodiscard]] Point cellAt(Vec2 point, Ref<Layer> layer = {}) const;
    [[nodiscard]] Rect boundsOf(Point cell, Ref<Layer> layer = {}) const;

    /// A cell outside the layer is empty. An animated tile is the same tile on each of its frames.
    [[nodiscard]] MapTile tileAt(Point cell, Ref<Layer> layer = {}) const;
    /// Throws `Error` for a cell outside the layer, a tile past its tileset, and a tileset from another file.
    void setTile(Point cell, MapTile tile, Ref<Layer> layer = {});
    /// The tile's properties. An empty cell has none.
    [[nodiscard]] const UserData& userData(MapTile tile) const;

    /// Wherever the tile is, it shows these frames in a loop, in place of any that its file gives it. None ends that.
    void animate(MapTile tile, std::span<const Tileset::Frame> frames);
    /// Moves animated tiles and the clip on. A negative step counts as none.
    void update(AnyTime step);
    /// For playing the clips of a map with several frames.
    [[nodiscard]] Animator& animator() noexcept;

    /// Sorts any layer, or a whole group, among a batch's characters by this key. At first all are beneath them.
    void setKey(Ref<Layer> layer, float key);
    /// Gives each tile of a layer or group the y of its foot as its key, so that characters pass behind trees.
    void sortByY(Ref<Layer> layer = {});

    /// For the library's own use.
    [[nodiscard]] const detail::TilemapData& data() const noexcept { return *data_; }

private:
    std::unique_ptr<detail::TilemapData> data_;
};

/// Draws a map as it is now, on the CPU. The area is by default its bounds; attachments and slices do not apply.
[[nodiscard]] Picture render(const Tilemap& map, const RenderOptions& options = {});

}  // namespace celdye
