#include "importer/timeline/rasterise.hpp"

#include "importer/io/parallel.hpp"
#include "importer/timeline/scene.hpp"

#include <fmt/format.h>

#include <cmath>

namespace celdye::detail::timeline {
namespace {

/// `along` and `across` are the matrix's column for one axis, and `position` its translation on that axis.
void raiseAxis(float& scale, float& phase, float along, float across, float position) {
    // Flash rounds its matrices, so the sizes of a part that only turns differ a little. The first of them wins.
    constexpr float noise = 1.002F;
    const float shown = std::hypot(along, across);
    if (!std::isfinite(shown) || !std::isfinite(position) || shown <= scale * noise) return;
    scale = shown;
    const float origin = along < 0 ? -position : position;
    phase = origin - std::floor(origin);
}

void raiseDemands(const Node& node, const Matrix& outer, std::vector<Demand>& demands) {
    const Matrix world = outer * node.placement.matrix;
    for (const Node& child : node.children) raiseDemands(child, world, demands);
    if (node.kind != Node::Kind::Image) return;
    Demand& demand = demands[node.raster];
    raiseAxis(demand.scale.x, demand.phase.x, world.a, world.b, world.tx);
    raiseAxis(demand.scale.y, demand.phase.y, world.d, world.c, world.ty);
}

/// Calls `use` with the raster index and the demand for each way in which a drawing is shown.
template <typename Use>
void forEachDemand(std::size_t drawing, std::span<const Demand> demands, const Use& use) {
    for (const bool asMask : {false, true}) {
        constexpr float invisible = 1e-5F;
        const std::size_t index = rasterIndex(DrawingId{drawing}, asMask);
        Demand demand = demands[index];
        demand.asMask = asMask;
        if (demand.scale.x >= invisible && demand.scale.y >= invisible) use(index, demand);
    }
}

/// Refuses a movie that is too much to draw, before any of it is drawn.
void reserveDrawings(const Movie& movie, std::span<const Demand> demands, ReadContext& context) {
    constexpr double texelsForEachByte = 4;
    const double mostTexels = texelsForEachByte * static_cast<double>(context.options().maxPixelBytes);
    double texels = 0;
    for (std::size_t drawing = 0; drawing < movie.drawings.size(); ++drawing) {
        if (!movie.drawings[drawing].cost) continue;
        forEachDemand(drawing, demands, [&](std::size_t /*index*/, const Demand& demand) {
            const Cost cost = movie.drawings[drawing].cost(demand);
            context.reservePixels(cost.pixelBytes);
            texels += cost.texels;
        });
        if (texels > mostTexels)
            throw Error(fmt::format("drawing the shapes passes the limit of {:.0f} texels", mostTexels),
                        "Lower the resolution, simplify the shapes, or raise the limit on pixels.");
    }
}

}  // namespace

std::vector<Raster> rasteriseDrawings(const Movie& movie, SymbolId root, int frameCount, ReadContext& context) {
    const float resolution = context.options().resolution;
    std::vector<Demand> demands(2 * movie.drawings.size(), {.resolution = resolution});
    SceneBuilder builder{movie, root};
    for (int frame = 0; frame < frameCount; ++frame)
        raiseDemands(builder.sceneAt(frame).root, Matrix::scaling({resolution, resolution}), demands);
    reserveDrawings(movie, demands, context);

    std::vector<Raster> rasters(demands.size());
    const auto rasterise = [&](std::size_t drawing) {
        forEachDemand(drawing, demands, [&](std::size_t index, const Demand& demand) {
            rasters[index] = movie.drawings[drawing].draw(demand);
        });
    };
    parallelFor(movie.drawings.size(), rasterise, context.options().threads);
    return rasters;
}

}  // namespace celdye::detail::timeline
