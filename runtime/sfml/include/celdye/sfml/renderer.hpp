#pragma once

#include <celdye/render.hpp>
#include <celdye/texture_store.hpp>

#include <memory>

namespace celdye {

namespace detail {
class RendererData;
}

/// Whether SFML can open a display. Without one it aborts as soon as a window, texture or shader is made.
[[nodiscard]] bool hasDisplay();

/// Owns the shaders, atlas pages, palette rows and cache of all assets, so that they can share a draw call.
/// It touches OpenGL only inside `draw`, and frees an asset's space once the asset is gone.
class Renderer {
public:
    /// What it holds now.
    using Stats = TextureStore::Stats;

    /// Make one only for other options, or to free its textures when you choose.
    explicit Renderer(const RendererOptions& options = {});
    Renderer(const Renderer&) = delete;
    Renderer& operator=(const Renderer&) = delete;
    ~Renderer();

    /// The one that batches and sprites use unless they are given another. It lives as long as the program.
    [[nodiscard]] static std::shared_ptr<Renderer> shared();

    /// What it holds now.
    [[nodiscard]] Stats stats() const;

    /// For the library's own use.
    [[nodiscard]] detail::RendererData& data() const noexcept { return *data_; }

private:
    std::unique_ptr<detail::RendererData> data_;
};

/// As `render`, but through a `Batch` and the shaders. Throws `Error` if there is no display.
[[nodiscard]] Picture renderOnGpu(const Character& character, const RenderOptions& options = {});

}  // namespace celdye
