#include "importer/timeline/rasterise.hpp"

#include "importer/io/parallel.hpp"
#include "importer/timeline/scene.hpp"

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

}  // namespace

std::vector<Raster> rasteriseDrawings(const Movie& movie, SymbolId root, int frameCount, ReadContext& context) {
    const float resolution = context.options().resolution;
    std::vector<Demand> demands(2 * movie.drawings.size());
    SceneBuilder builder{movie, root};
    for (int frame = 0; frame < frameCount; ++frame)
        raiseDemands(builder.sceneAt(frame).root, Matrix::scaling({resolution, resolution}), demands);

    std::vector<Raster> rasters(demands.size());
    const auto rasterise = [&](std::size_t drawing) {
        for (const bool asMask : {false, true}) {
            constexpr float invisible = 1e-5F;
            const std::size_t index = rasterIndex(DrawingId{drawing}, asMask);
            Demand& demand = demands[index];
            if (demand.scale.x < invisible || demand.scale.y < invisible) continue;
            demand.asMask = asMask;
            ReadContext own = context.fork();
            rasters[index] = movie.drawings[drawing](demand, own);
        }
    };
    parallelFor(movie.drawings.size(), rasterise, context.options().threads);
    return rasters;
}

}  // namespace celdye::detail::timeline
