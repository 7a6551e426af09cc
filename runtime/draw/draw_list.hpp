#pragma once

#include "runtime/asset/asset_data.hpp"

#include <cstdint>
#include <span>
#include <vector>

namespace celdye::detail {

/// One step of drawing a character. A group is `Begin`, its content, perhaps a mask's mark and content, and `End`.
struct DrawItem {
    enum class Kind : std::uint8_t {
        Quad,
        Begin,
        KeepWhere,   ///< The group is multiplied by the alpha of what follows.
        EraseWhere,  ///< The group loses every pixel that what follows touches.
        End,
    };

    Kind kind = Kind::Quad;
    BlendMode blend = BlendMode::Normal;  ///< These two are a quad's, or in `Begin` its group's.
    std::uint8_t opacity = 255;
    LayerId layer{};
    ImageId imageId{};
    const AssetData* asset = nullptr;
    const Image* image = nullptr;
    const DyedPalette* palette = nullptr;  ///< For an indexed image, or a direct one under a grade.
    Matrix matrix{};                       ///< From the image's texels to the character's own space.
    ColorTransform color{};
    PaletteId paletteId{};
    Rect source{};  ///< Unless it is empty, the only part of the image that shows. A smooth image has none.
    /// Makes it a whole layer of tiles, and its matrix that of the grid. Only `Planner::planWithGrids` leaves one.
    const TileView* tiles = nullptr;

    [[nodiscard]] Rect texels() const noexcept {
        return source.empty() ? Rect{0, 0, image->size.width, image->size.height} : source;
    }
};

using DrawList = std::vector<DrawItem>;
using DrawItems = std::span<const DrawItem>;

/// A quad, or a whole group taken apart.
struct DrawNode {
    DrawItems all;
    DrawItems content;  ///< Empty for a quad.
    DrawItems mask;
    DrawItem::Kind maskKind = DrawItem::Kind::End;  ///< `End` if there is no mask.

    [[nodiscard]] const DrawItem& head() const noexcept { return all.front(); }
    [[nodiscard]] bool isQuad() const noexcept { return head().kind == DrawItem::Kind::Quad; }
    [[nodiscard]] bool isMasked() const noexcept { return maskKind != DrawItem::Kind::End; }
};

/// A cel with an image as a quad. `matrix` goes from its layer's space to the character's own.
[[nodiscard]] inline DrawItem quadOf(const AssetData& asset, const Cel& cel, const DyedPalette* palette,
                                     const Matrix& matrix) noexcept {
    const Image& image = asset.image(cel.image);
    return {.opacity = cel.opacity,
            .layer = cel.layer,
            .imageId = cel.image,
            .asset = &asset,
            .image = &image,
            .palette = palette,
            .matrix = matrix * texelsToLayer(image, cel.offset),
            .paletteId = cel.palette,
            .tiles = cel.tiles ? &asset.tiles.views[cel.tiles.index()] : nullptr};
}

/// Those of `texels` that `matrix`, which must keep them on whole pixels, puts inside `area`.
[[nodiscard]] Rect texelsWithin(Rect texels, const Matrix& matrix, Rect area) noexcept;

/// How many of the items must be composed for every blend mode among them to have its backdrop.
[[nodiscard]] std::size_t blendedLength(DrawItems items) noexcept;

/// The one indexed quad of a node, if it is that and erasers around it, with no blend mode.
[[nodiscard]] const DrawItem* loneIndexedQuad(DrawNode node) noexcept;
/// Whether every node is one of those.
[[nodiscard]] bool isIndexedStack(DrawItems items) noexcept;

/// Takes the first node off `items`, which must not be empty.
[[nodiscard]] DrawNode takeNode(DrawItems& items) noexcept;

/// The box around what the items can draw, after `transform`.
[[nodiscard]] Box boundsOf(DrawItems items, const Matrix& transform) noexcept;

}  // namespace celdye::detail
