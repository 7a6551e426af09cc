#include <celdye/sfml/renderer.hpp>

#include "runtime/sfml/batch/renderer_data.hpp"

namespace celdye {

sf::Shader& detail::RendererData::shader(bool direct) {
    GlPtr<sf::Shader>& shader = shaders_[direct ? 1 : 0];
    if (!shader) shader = compileRowsShader(direct);
    return *shader;
}

Renderer::Renderer(const RendererOptions& options) : data_(std::make_unique<detail::RendererData>(options)) {
    if (options.pageSize < 16 || options.pageSize > 4096) throw Error("a page size must be from 16 to 4096");
}

Renderer::~Renderer() = default;

std::shared_ptr<Renderer> Renderer::shared() {
    // It is never destroyed, so that a batch can still be made while the program's own statics are.
    static const auto* const renderer = new std::shared_ptr<Renderer>{std::make_shared<Renderer>()};
    return *renderer;
}

Renderer::Stats Renderer::stats() const {
    Stats stats = data_->images.stats();
    stats.paletteRows = data_->rows.count();
    stats.textureBytes += data_->rows.bytes();
    return stats;
}

}  // namespace celdye
