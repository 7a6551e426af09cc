#pragma once

#include <celdye/asset.hpp>
#include <celdye/error.hpp>

#include <span>
#include <string_view>

namespace celdye {

/// One asset from a base and its add-ons, matched by names. An add-on brings new layers, items, clips, swatches and
/// looks, and its art joins the base's clips of the same names. Where both have a thing, the earlier stays, with a
/// warning.
[[nodiscard]] AssetPtr combine(const AssetPtr& base, std::span<const AssetPtr> addOns, Warnings& warnings);

/// `asset` with `donor`'s clips too, named `prefix` + their own name, on the layers that both have by path.
/// Drawn cels bring the donor's images; parts keep their own images and take the donor's movement.
[[nodiscard]] AssetPtr borrowClips(const AssetPtr& asset, const AssetPtr& donor, std::string_view prefix = {});

}  // namespace celdye
