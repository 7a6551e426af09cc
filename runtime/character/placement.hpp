#pragma once

#include "runtime/asset/art.hpp"

#include <array>

namespace celdye::detail {

/// `inner` first, then `outer`.
[[nodiscard]] ColorTransform operator*(const ColorTransform& outer, const ColorTransform& inner) noexcept;
[[nodiscard]] Placement operator*(const Placement& outer, const Placement& inner) noexcept;

[[nodiscard]] Color transformColor(Color color, const ColorTransform& transform) noexcept;

/// Multiplies by `tint`.
[[nodiscard]] ColorTransform tintedBy(Color tint) noexcept;
/// Lays `color` over all pixels as strongly as its alpha says, and leaves their alpha alone.
[[nodiscard]] ColorTransform coveredBy(Color color) noexcept;

/// A placement taken apart into numbers that can be blended: a turn halfway is a turn, not a shrunken part.
class PlacementParts {
public:
    explicit PlacementParts(const Placement& placement) noexcept;

    /// Adds `weight` of the way from `from` to `to`, turning by the shorter way.
    void addDifference(const PlacementParts& from, const PlacementParts& to, float weight) noexcept;

    [[nodiscard]] Placement placement() const noexcept;

private:
    std::array<float, 2> angles_{};   ///< Rotation and skew, in radians.
    std::array<float, 4> lengths_{};  ///< Position and scale.
    ColorTransform color_;
};

}  // namespace celdye::detail
