// Which way each pixel faces, and how much it glows.
#pragma once

#include "runtime/asset/asset_data.hpp"

#include <span>

namespace celdye::detail {

/// An image's whole surface: what was drawn for it, and elsewhere normals made from its shape.
[[nodiscard]] std::vector<Facet> completeSurface(const Image& image, const TileSheet* sheet = nullptr);

/// The same for one of an asset's images. It is made when first asked for, and lasts as long as the asset.
[[nodiscard]] std::span<const Facet> surfaceOf(const AssetData& asset, ImageId image);

/// The x and y of a facet's normal, once its image is turned and mirrored as `matrix` does.
[[nodiscard]] Vec2 slopeOf(Facet facet, const Matrix& matrix) noexcept;

/// The facet whose normal has this x and y, each from -1 to 1.
[[nodiscard]] Facet facetOf(Vec2 slope, std::uint8_t glow = 0) noexcept;

}  // namespace celdye::detail
