#include "runtime/sfml/device/gpu.hpp"

#include <celdye/sfml/convert.hpp>

#include "runtime/sfml/device/compat.hpp"
#include "runtime/support/text.hpp"

#include <SFML/Window/Context.hpp>

#include <utility>

namespace celdye::detail {
namespace {

constexpr std::size_t verticesInQuad = 6;  // SFML 3 has no quads.

bool hasInstancing() {
    struct Probe : sf::GlResource {
        TransientContextLock lock;
        bool found = sf::Context::isExtensionAvailable("GL_ARB_instanced_arrays") &&
                     sf::Context::isExtensionAvailable("GL_ARB_draw_instanced");
    };
    static const bool found = Probe().found;
    return found;
}

/// As shaders/scene.vert reads them for CELDYE_VERTICES.
void appendVertices(std::vector<sf::Vertex>& vertices, const Instance& quad) {
    const auto source = static_cast<std::uint32_t>(quad.source);
    const sf::Vector2f named{sf::Vector2u{quad.row % 512 * 8192 + source % 2 * 4096 + quad.x,
                                          quad.row / 512 * 8192 + source / 2 * 4096 + quad.y}};
    const sf::Vector2f size{sf::Vector2u{quad.width, quad.height}};
    for (const Vec2 corner : {Vec2{0, 0}, {1, 0}, {0, 1}, {0, 1}, {1, 0}, {1, 1}}) {
        sf::Vertex& vertex = vertices.emplace_back();
        vertex.position = toSfml(quad.corner) + corner.x * toSfml(quad.across) + corner.y * toSfml(quad.down);
        vertex.color = toSfml(quad.tint);
        vertex.texCoords = named + sf::Vector2f{corner.x * size.x, corner.y * size.y};
    }
}

}  // namespace

GlPtr<sf::Shader> compileSceneShader(ShaderVariant variant, std::optional<std::string_view> shade) {
    requireGl();
    const std::string head =
        concat("#version 120\n#define CELDYE_SFML\n", hasInstancing() ? "" : "#define CELDYE_VERTICES\n");
    const ShaderText text = sceneShader(head, variant, shade);
    return compileShader(text.vertex, text.fragment);
}

const Gl& Gpu::functions() {
    // It is never destroyed, so that a static batch can still draw while the program's own statics are.
    static const auto* const gl =
        new Gl{[](const char* name) { return reinterpret_cast<void*>(sf::Context::getFunction(name)); }, true};
    return *gl;
}

Gpu::Gpu(TextureStore& store) : textures_(std::in_place, functions(), store) {
    if (!hasInstancing()) store.setSoftwareRendering(false);  // A vertex cannot name a texel past a page's side.
}

Gpu::~Gpu() {
    const TransientContextLock lock;
    textures_.reset();
}

const sf::Shader& Gpu::shaderFor(const Run& run, const SceneLight* light) {
    // GLSL 1.20 has flat varyings only by an extension, which drivers with no instancing may lack too.
    const ShaderVariant variant = variantFor(run, light, textures_->hasSlowUniforms() && hasInstancing());
    GlPtr<sf::Shader>& shader = shaders_[variant];
    if (!shader) shader = compileSceneShader(variant);
    return *shader;
}

SceneBuffer::SceneBuffer() {
    if (hasInstancing()) instances_.emplace(Gpu::functions());
}

SceneBuffer::~SceneBuffer() {
    const TransientContextLock lock;
    instances_.reset();
}

void SceneBuffer::fill(Scene& scene) {
    if (instances_) return instances_->fill(scene);
    if (std::exchange(revision_, scene.revision()) == scene.revision()) return;
    vertices_.clear();
    for (const Instance& quad : scene.instances()) appendVertices(vertices_, quad);
}

void SceneBuffer::draw(sf::RenderTarget& target, const sf::Transform& transform, const sf::Shader& shader,
                       const Textures& textures, const Run& run, const SceneLight* light) const {
    sf::RenderStates states{premultipliedBlending()};
    states.shader = &shader;
    // One vertex is no triangle. So SFML draws nothing, but sets its view and blending, and what it remembers of
    // OpenGL's state stays true.
    const sf::Vertex nothing{};
    target.draw(&nothing, 1, sf::PrimitiveType::Triangles, states);

    const Gl& gl = Gpu::functions();
    const Rect viewport = toRect(target.getViewport(target.getView()));
    sf::Shader::bind(&shader);
    textures.use(shader.getNativeHandle(), run, fromSfml(transform), {viewport.width, viewport.height}, light);
    if (instances_) {
        constexpr unsigned vertexArrayBit = 2;
        gl.pushClientAttrib(vertexArrayBit);
        for (const Gl::Enum array : {Gl::VertexArray, Gl::ColorArray, Gl::TextureCoordArray})
            gl.disableClientState(array);
        instances_->draw(shader.getNativeHandle(), run);
        gl.popClientAttrib();
        sf::Shader::bind(nullptr);
    } else {
        target.draw(&vertices_[run.first * verticesInQuad], run.count * verticesInQuad, sf::PrimitiveType::Triangles,
                    states);
    }
}

}  // namespace celdye::detail
