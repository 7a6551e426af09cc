#pragma once

#include <celdye/sfml/batch.hpp>

#include "runtime/sfml/device/finisher.hpp"
#include "runtime/sfml/device/gpu.hpp"

#include <optional>

namespace celdye::detail {

/// A scene, and its copy on the GPU.
class BatchData {
public:
    /// The renderer must outlive it.
    explicit BatchData(RendererData& renderer);

    /// Draws the keys from `from` up to `to`, which is included only if it is `Scene::lastKey`.
    void draw(sf::RenderTarget& target, const sf::RenderStates& states, float from, float to);

    Scene scene;
    std::optional<Shading> shading;
    std::size_t drawCalls = 0;

private:
    RendererData& renderer_;
    GlPtr<SceneBuffer> buffer_;
};

class RendererData {
    GlPtr<Gpu> gpu_;

public:
    explicit RendererData(const RendererOptions& options) : store(std::make_shared<TextureStore>(options)) {}

    /// It is made on the first call, so that a renderer touches OpenGL only to draw.
    [[nodiscard]] Gpu& gpu();

    std::shared_ptr<TextureStore> store;
    Finisher finisher;
    BatchData spriteBatch{*this};  ///< Every `Sprite` draws through this one, so that none has GPU state of its own.
};

}  // namespace celdye::detail
