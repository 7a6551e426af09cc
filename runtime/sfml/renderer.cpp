#include <celdye/sfml/renderer.hpp>

#include "runtime/sfml/renderer_data.hpp"

#include <mutex>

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
    static std::mutex mutex;
    static std::weak_ptr<Renderer> current;
    const std::scoped_lock lock{mutex};
    std::shared_ptr<Renderer> renderer = current.lock();
    if (!renderer) current = renderer = std::make_shared<Renderer>();
    return renderer;
}

Renderer::Stats Renderer::stats() const {
    Stats stats = data_->images.stats();
    stats.paletteRows = data_->rows.count();
    stats.textureBytes += data_->rows.bytes();
    return stats;
}

}  // namespace celdye
