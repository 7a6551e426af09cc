#pragma once

#include <celdye/render.hpp>

#include <cstddef>
#include <memory>

namespace celdye {

namespace detail {
class RendererData;
}

/// Whether SFML can open a display. Without one it aborts as soon as a window, texture or shader is made.
[[nodiscard]] bool hasDisplay();

/// How much a `Renderer` may use.
struct RendererOptions {
    int pageSize = 4096;  ///< The longest side of an atlas page, from 16 to 4,096. Pages start small and grow.
    /// For masked, faded, blended and outlined characters. What the filled batches hold can pass it.
    std::size_t cacheBytes = std::size_t{48} << 20;
};

/// Owns the shaders, atlas pages, palette rows and cache of all assets, so that they can share a draw call.
/// It touches OpenGL only inside `draw`, and frees an asset's space once the asset is gone.
class Renderer {
public:
    /// What it holds now.
    struct Stats {
        std::size_t pages = 0;
        std::size_t paletteRows = 0;
        std::size_t cacheEntries = 0;
        std::size_t imageBytes = 0;    ///< The part of the pages that is in use.
        std::size_t textureBytes = 0;  ///< Of the pages and the palette texture.
    };

    explicit Renderer(const RendererOptions& options = {});
    Renderer(const Renderer&) = delete;
    Renderer& operator=(const Renderer&) = delete;
    ~Renderer();

    /// The one that batches and sprites use unless they are given another. It lives as long as the program.
    [[nodiscard]] static std::shared_ptr<Renderer> shared();

    [[nodiscard]] Stats stats() const;

    /// For the library's own use.
    [[nodiscard]] detail::RendererData& data() const noexcept { return *data_; }

private:
    std::unique_ptr<detail::RendererData> data_;
};

/// As `render`, but through a `Batch` and the shaders. Throws `Error` if there is no display.
[[nodiscard]] Picture renderOnGpu(const Character& character, const RenderOptions& options = {});

}  // namespace celdye
