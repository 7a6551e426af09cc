#pragma once

#include <celdye/gl.hpp>

#include "runtime/support/rects.hpp"

namespace celdye::test {

using Api = gl::HeadlessContext::Api;

struct Server {
    explicit Server(Api api = Api::Core, const RendererOptions& options = {})
        : context(api), renderer(context.loader(), options) {}

    [[nodiscard]] Picture shoot(Scene& scene, Size size) {
        return renderer.capture(size, transparent, [&] { drawCalls = renderer.draw(scene, detail::toBox(size)); });
    }

    gl::HeadlessContext context;
    gl::Renderer renderer;
    std::size_t drawCalls = 0;
};

}  // namespace celdye::test
