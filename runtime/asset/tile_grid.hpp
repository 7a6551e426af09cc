// Tiles in the model. All the tiles of one source lie on one image, and a layer of tiles is a cel that shows that image
// through a grid. So whatever indexes, dyes, merges or stores images does the same for tiles, and knows nothing of
// them.
#pragma once

#include <celdye/asset.hpp>

#include <cstdint>
#include <span>
#include <vector>

namespace celdye::detail {

/// In one layer.
inline constexpr std::uint64_t maxMapCells = std::uint64_t{1} << 26;

/// Where the tiles are on their image.
struct TileSheet {
    /// Around each area its edge pixels are repeated once, so that a sample which strays finds the same colour.
    struct Place {
        Rect area{};     ///< Empty for a tile that draws nothing.
        Point offset{};  ///< Of its bottom left corner from its cell's.

        friend bool operator==(const Place&, const Place&) = default;
    };

    Size size{};
    std::vector<TilesetId> tilesets{};
    std::vector<Place> places{};  ///< By number: 0 is no tile, and then come those of each tileset in turn.

    friend bool operator==(const TileSheet&, const TileSheet&) = default;
};

using TileSheetId = Id<TileSheet>;

/// One layer's tiles on one frame. Cell (0, 0) starts at its cel's offset.
struct TileGrid {
    static constexpr std::uint32_t flipX = 1U << 31;
    static constexpr std::uint32_t flipY = 1U << 30;
    static constexpr std::uint32_t flipDiagonal = 1U << 29;
    static constexpr std::uint32_t numberBits = flipDiagonal - 1;

    TileSheetId sheet{};
    Size cell{};
    Rect cells{};
    Rect crop{};  ///< Unless it is empty, nothing shows outside it, or outside its own cell. That is Aseprite's way.
    bool leftwards = false;  ///< The order of drawing, for tiles that overlap.
    bool upwards = false;
    std::vector<std::uint32_t> tiles{};  ///< A number and its flips for each of `cells`, row by row.

    [[nodiscard]] bool holds(Point at) const noexcept {
        return at.x >= cells.x && at.y >= cells.y && at.x < cells.right() && at.y < cells.bottom();
    }
    [[nodiscard]] std::size_t indexOf(Point at) const noexcept {
        return static_cast<std::size_t>(at.y - cells.y) * static_cast<std::size_t>(cells.width) +
               static_cast<std::size_t>(at.x - cells.x);
    }
    friend bool operator==(const TileGrid&, const TileGrid&) = default;
};

using TileGridId = Id<TileGrid>;

/// Throws `Error` unless a grid of these cells is within the limits. Call it before allocating for one.
void checkMapSize(Rect cells, Size cell);

/// These throw an `Error` that names a tile which the tileset lacks.
void checkTileIndex(const Tileset& tileset, std::int64_t index);
void checkAnimation(const Tileset& tileset, std::span<const Tileset::Frame> frames);

/// The cells of this size that an area touches.
[[nodiscard]] Rect cellsCovering(Rect area, Size cell) noexcept;

/// A grid as it is drawn at one moment.
struct TileView {
    const TileGrid* grid = nullptr;
    const TileSheet* sheet = nullptr;
    std::span<const std::uint32_t> showing;  ///< For each number, the one whose pixels stand for it.
    Rect reach;  ///< Around any tile of the sheet, however it is flipped, from its cell's bottom left corner.

    /// Around all that it can draw.
    [[nodiscard]] Box bounds() const noexcept;
};

struct Art;

/// What is worked out once from an asset's tiles.
struct TileFacts {
    struct Home {
        TileSheetId sheet;
        std::uint32_t firstNumber = 0;
    };

    /// Throws `Error` if the tiles do not fit together.
    explicit TileFacts(const Art& art);

    std::vector<Home> homes;                          ///< By tileset.
    std::vector<std::vector<std::uint32_t>> showing;  ///< By sheet, with animated tiles on their first frame.
    std::vector<Rect> reaches;                        ///< By sheet.
    std::vector<TileView> views;                      ///< By grid.
};

}  // namespace celdye::detail
