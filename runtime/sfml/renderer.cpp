#include <celdye/sfml/renderer.hpp>

#include "runtime/sfml/renderer_data.hpp"

namespace celdye {

detail::Gpu& detail::RendererData::gpu() {
    if (!gpu_) {
        requireGl();
        gpu_.reset(new Gpu{*store});
    }
    return *gpu_;
}

Renderer::Renderer(const RendererOptions& options) : data_(std::make_unique<detail::RendererData>(options)) {}

Renderer::~Renderer() = default;

std::shared_ptr<Renderer> Renderer::shared() {
    // It is never destroyed, so that a batch can still be made while the program's own statics are.
    static const auto* const renderer = new std::shared_ptr<Renderer>{std::make_shared<Renderer>()};
    return *renderer;
}

Renderer::Stats Renderer::stats() const { return data_->store->stats(); }

}  // namespace celdye
