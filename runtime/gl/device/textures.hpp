#pragma once

#include "runtime/gl/device/functions.hpp"

#include <vector>

namespace celdye::detail {

/// Has a texture as the framebuffer for as long as it lives, and then puts the last one back.
class TextureAsFramebuffer {
public:
    /// `target` is `Gl::Framebuffer`, or `Gl::ReadFramebuffer`.
    TextureAsFramebuffer(const Gl& gl, Gl::Enum target, Gl::Name texture);
    TextureAsFramebuffer(const TextureAsFramebuffer&) = delete;
    TextureAsFramebuffer& operator=(const TextureAsFramebuffer&) = delete;
    ~TextureAsFramebuffer();

private:
    const Gl& gl_;
    Gl::Enum target_;
    Gl::Name previous_;
    Gl::Name own_ = 0;
};

/// OpenGL's textures for one `TextureStore`.
class Textures {
public:
    /// The first of the six units that it uses. Those below are the game's, and its shading's.
    static constexpr unsigned firstUnit = 10;

    /// It tells the store whether this is a GPU. The functions and the store must outlive it.
    Textures(const Gl& gl, TextureStore& store);
    Textures(const Textures&) = delete;
    Textures& operator=(const Textures&) = delete;
    ~Textures();

    /// Whether the driver is llvmpipe, which reads a uniform anew for each pixel.
    [[nodiscard]] bool hasSlowUniforms() const noexcept { return slowUniforms_; }

    /// Brings them up to date. Throws `Error` if one is too large for the GPU.
    void update();

    /// Makes `program` current, with a run's textures and the uniforms that go with them.
    void use(Gl::Name program, const Run& run, const Matrix& transform, Size viewport, const SceneLight* light) const;

private:
    struct Texture {
        Gl::Name name = 0;
        Size size;
        bool smooth = false;
    };

    void apply(const Upload& upload);
    void resize(Texture& texture, const Upload& upload);
    [[nodiscard]] Texture numbered(TextureNumber number, bool twin = false) const noexcept;

    const Gl& gl_;
    TextureStore& store_;
    std::vector<Texture> textures_;  ///< Each is followed by its twin.
    int rowLength_ = 1;
    bool slowUniforms_ = gl_.text(Gl::Renderer).starts_with("llvmpipe");
};

/// A texture whose pixels are not set, left bound on `Textures::firstUnit`. Throws `Error` if it is too large.
[[nodiscard]] Gl::Name makeGlTexture(const Gl& gl, Size size, int channels);

}  // namespace celdye::detail
