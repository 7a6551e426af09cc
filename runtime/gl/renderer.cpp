#include <celdye/gl.hpp>

#include "runtime/color/blend.hpp"
#include "runtime/draw/render.hpp"
#include "runtime/gl/device/instance_buffer.hpp"
#include "runtime/gl/device/scene_shader.hpp"
#include "runtime/gl/device/textures.hpp"
#include "runtime/support/limits.hpp"
#include "runtime/support/rects.hpp"
#include "runtime/support/text.hpp"

#include <algorithm>
#include <array>
#include <map>

namespace celdye::gl {
namespace {

using detail::Gl;

/// The first line of a shader for the current context. Throws `Error` if there is none that will do.
std::string_view versionLine(const Gl& gl) {
    constexpr std::string_view es = "OpenGL ES ";
    const std::string version = gl.text(Gl::Version);
    if (version.empty()) throw Error("no OpenGL context is current", "Make one before the renderer.");
    if (version.starts_with(es) ? version.substr(es.size()) < "3" : version < "3.3")
        throw Error("celdye::gl needs OpenGL 3.3, OpenGL ES 3 or WebGL 2, and the context is " + version,
                    "Ask for a newer context, or draw with celdye::sfml, which needs 2.1.");
    return version.starts_with(es) ? "#version 300 es\n" : "#version 330 core\n";
}

Gl::Name link(const Gl& gl, const detail::ShaderText& text) {
    const Gl::Name program = gl.createProgram();
    std::string log;
    const auto keepLog = [&log](const auto& getLog, Gl::Name object) {
        std::array<char, 2048> words{};
        getLog(object, words.size(), nullptr, words.data());
        log += words.data();
    };
    for (const auto& [kind, source] :
         {std::pair{Gl::VertexShader, text.vertex.c_str()}, {Gl::FragmentShader, text.fragment.c_str()}}) {
        const Gl::Name shader = gl.createShader(kind);
        gl.shaderSource(shader, 1, &source, nullptr);
        gl.compileShader(shader);
        keepLog(gl.getShaderInfoLog, shader);
        gl.attachShader(program, shader);
        gl.deleteShader(shader);
    }
    gl.linkProgram(program);
    int linked = 0;
    gl.getProgramiv(program, Gl::LinkStatus, &linked);
    if (linked != 0) return program;
    keepLog(gl.getProgramInfoLog, program);
    gl.deleteProgram(program);
    throw Error("the shader does not compile", log);
}

Rect viewportOf(const Gl& gl) {
    std::array<int, 4> numbers{};
    gl.getIntegerv(Gl::Viewport, numbers.data());
    return {numbers[0], numbers[1], numbers[2], numbers[3]};
}

/// A texture to draw on, which is the framebuffer and the viewport for as long as it lives.
class Canvas {
public:
    Canvas(const Gl& gl, Size size) : gl_(gl), previous_(viewportOf(gl)), texture_(detail::makeGlTexture(gl, size, 4)) {
        gl.activeTexture(Gl::Texture0);
        gl.viewport(0, 0, size.width, size.height);
    }
    Canvas(const Canvas&) = delete;
    Canvas& operator=(const Canvas&) = delete;
    ~Canvas() {
        gl_.viewport(previous_.x, previous_.y, previous_.width, previous_.height);
        gl_.deleteTextures(1, &texture_);
    }

private:
    const Gl& gl_;
    Rect previous_;
    Gl::Name texture_;
    detail::TextureAsFramebuffer framebuffer_{gl_, Gl::Framebuffer, texture_};
};

}  // namespace

struct Renderer::Data {
    Data(const Loader& loader, const RendererOptions& options)
        : gl(loader, false), store(std::make_shared<TextureStore>(options)) {
        gl.genVertexArrays(1, &vertexArray);
    }
    Data(const Data&) = delete;
    Data& operator=(const Data&) = delete;
    ~Data() {
        gl.deleteVertexArrays(1, &vertexArray);
        for (const auto& [variant, program] : programs) gl.deleteProgram(program);
    }

    [[nodiscard]] Gl::Name programFor(const Run& run, const SceneLight* light) {
        const detail::ShaderVariant variant = detail::variantFor(run, light, textures.hasSlowUniforms());
        if (!programs.contains(variant)) programs.emplace(variant, link(gl, detail::sceneShader(version, variant)));
        return programs[variant];
    }

    Gl gl;
    std::string_view version = versionLine(gl);
    std::shared_ptr<TextureStore> store;
    detail::Textures textures{gl, *store};
    detail::InstanceBuffer instances{gl};
    Gl::Name vertexArray = 0;
    std::map<detail::ShaderVariant, Gl::Name> programs;
};

Renderer::Renderer(const Loader& loader, const RendererOptions& options)
    : data_(std::make_unique<Data>(loader, options)) {}

Renderer::~Renderer() = default;

const std::shared_ptr<TextureStore>& Renderer::store() const noexcept { return data_->store; }

std::size_t Renderer::draw(Scene& scene, Box view, float from, float to) {
    const Vec2 center = view.center();
    return drawThrough(
        Matrix::scaling({2 / view.width, -2 / view.height}) * Matrix::translation({-center.x, -center.y}), scene, from,
        to);
}

std::size_t Renderer::drawThrough(const Matrix& toClip, Scene& scene, float from, float to) {
    if (scene.store() != store())
        throw Error("the scene was made for another renderer", "Make it with this renderer's store().");
    const Gl& gl = data_->gl;
    const std::span<const Run> runs = scene.runs(from, to);
    data_->textures.update();
    if (runs.empty()) return 0;
    data_->instances.fill(scene);

    gl.enable(Gl::Blend);
    gl.blendEquation(Gl::FuncAdd);
    gl.blendFunc(Gl::One, Gl::OneMinusSrcAlpha);
    gl.disable(Gl::DepthTest);
    gl.disable(Gl::CullFace);
    gl.bindVertexArray(data_->vertexArray);
    const Rect viewport = viewportOf(gl);
    for (const Run& run : runs) {
        const Gl::Name program = data_->programFor(run, scene.light());
        data_->textures.use(program, run, toClip, {viewport.width, viewport.height}, scene.light());
        data_->instances.draw(program, run);
    }
    gl.bindVertexArray(0);
    gl.useProgram(0);
    return runs.size();
}

Picture Renderer::capture(Size size, AnyColor background, const std::function<void()>& paint) {
    detail::checkCanvas(size);
    const Gl& gl = data_->gl;
    const Canvas canvas{gl, size};
    const Color clear = detail::premultiplied(background);
    const auto unit = [](float channel) { return channel / 255; };
    gl.clearBufferfv(Gl::Color, 0, std::array{unit(clear.r), unit(clear.g), unit(clear.b), unit(clear.a)}.data());
    paint();

    Picture picture{size};
    gl.readPixels(0, 0, size.width, size.height, Gl::Rgba, Gl::UnsignedByte, picture.pixels().data());
    for (int y = 0; y < size.height / 2; ++y)
        std::swap_ranges(&picture.at(0, y), &picture.at(0, y + 1), &picture.at(0, size.height - 1 - y));
    std::ranges::transform(picture.pixels(), picture.pixels().begin(), detail::unpremultiplied);
    return picture;
}

Picture Renderer::render(const Character& character, const RenderOptions& options) {
    const detail::Viewport viewport = detail::viewportFor(character, options);
    Scene scene{store()};
    scene.clear(detail::toBox(viewport.area));
    scene.setLighting(options.lighting);
    scene.add(character, Matrix{}, detail::drawOptionsFor(options));
    return capture(viewport.size, options.background, [&] { draw(scene, detail::toBox(viewport.area)); });
}

}  // namespace celdye::gl
