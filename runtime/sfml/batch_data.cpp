#include <celdye/sfml/convert.hpp>

#include "runtime/sfml/renderer_data.hpp"
#include "runtime/support/rects.hpp"

namespace celdye {
namespace detail {
namespace {

Box boundsOf(std::span<const Instance> quads) noexcept {
    Box all;
    for (const Instance& quad : quads) {
        const Matrix toWorld{quad.across.x, quad.across.y, quad.down.x, quad.down.y, quad.corner.x, quad.corner.y};
        all = unite(all, toWorld.applyToBox({0, 0, 1, 1}));
    }
    return all;
}

}  // namespace

BatchData::BatchData(RendererData& renderer) : scene(renderer.store), renderer_(renderer) {}

void BatchData::draw(sf::RenderTarget& target, const sf::RenderStates& states, float from, float to) {
    const std::span<const Run> runs = scene.runs(from, to);
    const SceneLight* light = scene.light();
    if (shading && shading->light() != (light != nullptr ? std::optional{light->mode} : std::nullopt))
        throw Error("the batch's shading was made for other light than it has",
                    "Give Shading the mode of the light, or none.");
    if (!target.setActive(true)) return;
    Gpu& gpu = renderer_.gpu();
    gpu.textures().update();
    if (runs.empty() || target.getSize().x == 0 || target.getSize().y == 0) return;
    if (!buffer_) buffer_ = makeGl<SceneBuffer>();
    buffer_->fill(scene);

    const auto drawRuns = [&](sf::RenderTarget& onto) {
        for (const Run& run : runs)
            buffer_->draw(onto, states.transform, shading ? shading->shader() : gpu.shaderFor(run, light),
                          gpu.textures(), run, light);
        drawCalls += runs.size();
    };
    if (!Finisher::isNeeded(target, states.blendMode)) return drawRuns(target);

    const std::span<const Instance> quads = scene.instances().first(runs.back().first + runs.back().count);
    const Box area = fromSfml(states.transform).applyToBox(boundsOf(quads.subspan(runs.front().first)));
    drawRuns(renderer_.finisher.begin(target, area));
    renderer_.finisher.finish(target, states.blendMode);
    drawCalls += 2;
}

}  // namespace detail

Shading::Shading(std::string_view glsl, std::optional<Lighting::Mode> light)
    : shader_(detail::compileSceneShader(detail::fullVariant(light), glsl)), light_(light) {}

}  // namespace celdye
