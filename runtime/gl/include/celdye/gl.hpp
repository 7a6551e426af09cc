// Draws scenes with OpenGL 3.3 core, OpenGL ES 3 or WebGL 2, in a context from any library.
#pragma once

#include <celdye/render.hpp>
#include <celdye/scene.hpp>

#include <cstddef>
#include <functional>
#include <memory>

namespace celdye::gl {

/// Gives one of OpenGL's functions by name, as `SDL_GL_GetProcAddress` does.
using Loader = std::function<void*(const char*)>;

/// Owns the shaders and textures of any number of scenes. Its context must be current whenever it is made, called or
/// destroyed.
class Renderer {
public:
    /// Throws `Error` if the context is too old.
    explicit Renderer(const Loader& loader, const RendererOptions& options = {});
    Renderer(const Renderer&) = delete;
    Renderer& operator=(const Renderer&) = delete;
    ~Renderer();

    /// What its scenes are made with: `Scene scene{renderer.store()}`.
    [[nodiscard]] const std::shared_ptr<TextureStore>& store() const noexcept;

    /// Draws the keys from `from` up to `to` on the bound framebuffer, with `view` of the world filling the viewport.
    /// Returns the number of draw calls.
    ///
    /// It leaves premultiplied blending on, depth testing and culling off, no program, vertex array or array buffer
    /// bound, and texture unit 0 active. It uses the units from 10 to 15.
    std::size_t draw(Scene& scene, Box view, float from = -Scene::lastKey, float to = Scene::lastKey);
    /// The same for a camera of any kind: `toClip` goes from the world to OpenGL's clip space.
    std::size_t drawThrough(const Matrix& toClip, Scene& scene, float from = -Scene::lastKey,
                            float to = Scene::lastKey);

    /// What `paint` draws on a framebuffer of its own, with straight alpha.
    [[nodiscard]] Picture capture(Size size, AnyColor background, const std::function<void()>& paint);
    /// As `celdye::render`, but through a scene and the shaders.
    [[nodiscard]] Picture render(const Character& character, const RenderOptions& options = {});

private:
    struct Data;
    std::unique_ptr<Data> data_;
};

/// A context with no window and no display, through EGL, for a server or a test. It is current on the thread that made
/// it. It takes the first device that can draw, which is a GPU if there is one.
class HeadlessContext {
public:
    /// The kind of context.
    enum class Api : std::uint8_t {
        Core,  ///< OpenGL 3.3 core.
        Es,    ///< OpenGL ES 3.
    };

    /// Throws `Error` if EGL is not installed, has no such context, or another kind is current on this thread.
    explicit HeadlessContext(Api api = Api::Core);
    HeadlessContext(const HeadlessContext&) = delete;
    HeadlessContext& operator=(const HeadlessContext&) = delete;
    ~HeadlessContext();

    /// For a `Renderer`.
    [[nodiscard]] const Loader& loader() const noexcept { return load_; }

private:
    Loader load_;
    void* display_ = nullptr;
    void* context_ = nullptr;
};

}  // namespace celdye::gl
