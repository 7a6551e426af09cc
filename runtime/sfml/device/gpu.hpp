// Draws a scene's runs on one of SFML's targets: by instancing where the driver has it, and else as SFML's vertices.
#pragma once

#include "runtime/gl/device/instance_buffer.hpp"
#include "runtime/gl/device/scene_shader.hpp"
#include "runtime/gl/device/textures.hpp"
#include "runtime/sfml/device/gl.hpp"

#include <SFML/Graphics/RenderTarget.hpp>
#include <SFML/Graphics/Vertex.hpp>
#include <SFML/Window/GlResource.hpp>

#include <map>
#include <optional>
#include <vector>

namespace celdye::detail {

/// Throws `Error` with the driver's text.
[[nodiscard]] GlPtr<sf::Shader> compileSceneShader(ShaderVariant variant, std::optional<std::string_view> shade = {});

/// One renderer's shaders and textures. A context must be active for all but its end.
class Gpu : sf::GlResource {
public:
    explicit Gpu(TextureStore& store);
    Gpu(const Gpu&) = delete;
    Gpu& operator=(const Gpu&) = delete;
    ~Gpu();

    /// Those of all SFML's contexts.
    [[nodiscard]] static const Gl& functions();

    [[nodiscard]] Textures& textures() noexcept { return *textures_; }
    [[nodiscard]] const sf::Shader& shaderFor(const Run& run, const SceneLight* light);

private:
    std::optional<Textures> textures_;
    std::map<ShaderVariant, GlPtr<sf::Shader>> shaders_;
};

/// One scene's quads, in whichever form the driver can draw.
class SceneBuffer : sf::GlResource {
public:
    SceneBuffer();
    SceneBuffer(const SceneBuffer&) = delete;
    SceneBuffer& operator=(const SceneBuffer&) = delete;
    ~SceneBuffer();

    /// Does nothing if it has them already.
    void fill(Scene& scene);
    void draw(sf::RenderTarget& target, const sf::Transform& transform, const sf::Shader& shader,
              const Textures& textures, const Run& run, const SceneLight* light) const;

private:
    std::optional<InstanceBuffer> instances_;
    std::vector<sf::Vertex> vertices_;
    std::uint64_t revision_ = 0;  ///< Of the vertices.
};

}  // namespace celdye::detail
