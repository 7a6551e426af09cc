#pragma once

#include "importer/palette/recolor/color_map.hpp"

namespace celdye::detail {

/// A `RecolorRegion`, ready to be asked of each pixel.
class Stencil {
public:
    explicit Stencil(const RecolorRegion& region);

    [[nodiscard]] bool isEverywhere() const noexcept { return everywhere_; }
    /// Calls `visit(i)` for each pixel of a picture that lies outside it. Throws `Error` if the mask does not fit.
    void forEachOutside(Size size, const Whereabouts& where, const std::function<void(std::size_t)>& visit) const;

private:
    bool everywhere_;
    Size maskSize_;
    std::vector<bool> mask_;
};

/// How a source with these colours is written. All three must outlive the result.
[[nodiscard]] Paint paintFor(std::span<const SourceColor> colors, const ColorMap& map, const Stencil& stencil,
                             Matches& matches);

}  // namespace celdye::detail
