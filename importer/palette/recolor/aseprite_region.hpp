#pragma once

#include <celdye/asset.hpp>
#include <celdye/recolor.hpp>

#include "runtime/support/bytes.hpp"

#include <optional>
#include <vector>

namespace celdye::detail::aseprite {

/// A region's layers, tags and slices, as one sprite has them.
class NamedRegion {
public:
    /// Throws `Error` for a name that the sprite lacks.
    NamedRegion(ByteSpan sprite, const RecolorRegion& region);

    /// As `Whereabouts::allowed`.
    [[nodiscard]] std::optional<std::vector<Rect>> allowed(std::size_t layer, std::size_t frame) const;

private:
    // Each is empty if it sets no limit.
    std::vector<bool> layers_;
    std::vector<bool> frames_;
    std::vector<Slice> slices_;
};

}  // namespace celdye::detail::aseprite
