// Light on the CPU, and the surfaces of images that are worked out from a draw list.
#pragma once

#include <celdye/picture.hpp>

#include "runtime/draw/draw_list.hpp"
#include "runtime/draw/sampler.hpp"
#include "runtime/light/rig.hpp"

#include <span>
#include <vector>

namespace celdye::detail {

/// One surface for several quads, which `composeSurface` has made of them.
struct SharedSurface {
    std::vector<Facet> facets;
    Size size;
    Matrix fromWorld;
};

/// The light on one picture.
struct LightOnPicture {
    const Rig* rig = nullptr;                ///< Null for none.
    Matrix toWorld{};                        ///< From the picture's pixels.
    const SharedSurface* surface = nullptr;  ///< If it is set, in place of each quad's own.
};

/// Lights one quad's pixels.
class QuadLighter {
public:
    /// The light must have a rig. All three must outlive it.
    QuadLighter(const DrawItem& quad, const Sampler& sampler, const LightOnPicture& light);

    /// `colors` are those that the sampler gave for a run of pixels.
    void lightRow(Point first, std::span<Color> colors) const noexcept;

private:
    [[nodiscard]] Level levelAt(Vec2 center, Point texel) const noexcept;

    const DrawItem& quad_;
    const Sampler& sampler_;
    const LightOnPicture& light_;
    std::span<const Facet> surface_;
    const DyedPalette* ladder_ = nullptr;
};

/// The surface of the picture of that size which `compose` would make of the items, which have no grids. A layer with a
/// blend mode leaves what is beneath as it is, unless it has maps of its own.
[[nodiscard]] std::vector<Facet> composeSurface(DrawItems items, const Matrix& toPixels, Size size);

}  // namespace celdye::detail
