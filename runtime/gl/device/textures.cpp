#include "runtime/gl/device/textures.hpp"

#include "runtime/support/rects.hpp"
#include "runtime/support/text.hpp"

#include <algorithm>
#include <array>

namespace celdye::detail {
namespace {

Gl::Enum layoutOf(const Gl& gl, int channels) { return channels == 4 ? Gl::Rgba : gl.legacy ? Gl::Luminance : Gl::Red; }

void setFilter(const Gl& gl, bool smooth) {
    for (const Gl::Enum which : {Gl::MinFilter, Gl::MagFilter})
        gl.texParameteri(Gl::Texture2D, which, smooth ? Gl::Linear : Gl::Nearest);
}

bool isSoftware(std::string_view renderer) {
    constexpr std::array names{"llvmpipe", "softpipe", "SwiftShader", "Basic Render Driver", "Software Renderer"};
    return std::ranges::any_of(names, [&](const char* name) { return renderer.find(name) != std::string_view::npos; });
}

float inverseOf(int length) { return 1.F / static_cast<float>(std::max(length, 1)); }

}  // namespace

TextureAsFramebuffer::TextureAsFramebuffer(const Gl& gl, Gl::Enum target, Gl::Name texture)
    : gl_(gl),
      target_(target),
      previous_(gl.integer(target == Gl::Framebuffer ? Gl::FramebufferBinding : Gl::ReadFramebufferBinding)) {
    gl.genFramebuffers(1, &own_);
    gl.bindFramebuffer(target, own_);
    gl.framebufferTexture2D(target, Gl::ColorAttachment0, Gl::Texture2D, texture, 0);
}

TextureAsFramebuffer::~TextureAsFramebuffer() {
    gl_.bindFramebuffer(target_, previous_);
    gl_.deleteFramebuffers(1, &own_);
}

Gl::Name makeGlTexture(const Gl& gl, Size size, int channels) {
    if (const int most = gl.integer(Gl::MaxTextureSize); std::max(size.width, size.height) > most)
        throw Error(concat("the GPU cannot hold a texture of ", size.width, "x", size.height, ": its limit is ", most),
                    "Lower RendererOptions::pageSize, draw fewer palettes at once, or draw on the CPU.");
    Gl::Name name = 0;
    gl.genTextures(1, &name);
    gl.activeTexture(Gl::Texture0 + Textures::firstUnit);
    gl.bindTexture(Gl::Texture2D, name);
    const Gl::Enum oneChannel = gl.legacy ? Gl::Luminance8 : Gl::R8;
    gl.texImage2D(Gl::Texture2D, 0, channels == 4 ? Gl::Rgba8 : oneChannel, size.width, size.height, 0,
                  layoutOf(gl, channels), Gl::UnsignedByte, nullptr);
    for (const Gl::Enum which : {Gl::WrapS, Gl::WrapT}) gl.texParameteri(Gl::Texture2D, which, Gl::ClampToEdge);
    setFilter(gl, false);
    return name;
}

Textures::Textures(const Gl& gl, TextureStore& store) : gl_(gl), store_(store) {
    store.setSoftwareRendering(isSoftware(gl.text(Gl::Renderer)));
}

Textures::~Textures() {
    for (const Texture& texture : textures_) gl_.deleteTextures(1, &texture.name);
}

void Textures::update() {
    const TextureStore::Changes changes = store_.takeChanges();
    rowLength_ = changes.rowLength;
    if (changes.uploads.empty()) return;

    const int alignment = gl_.integer(Gl::UnpackAlignment);
    gl_.pixelStorei(Gl::UnpackAlignment, 1);
    gl_.activeTexture(Gl::Texture0 + firstUnit);
    for (const Upload& upload : changes.uploads) apply(upload);
    gl_.activeTexture(Gl::Texture0);
    gl_.pixelStorei(Gl::UnpackAlignment, alignment);
    if (gl_.legacy) gl_.flush();  // SFML has a context for each window, and the others must see this.
}

void Textures::apply(const Upload& upload) {
    textures_.resize(std::max<std::size_t>(textures_.size(), 2 * (upload.texture + std::size_t{1})));
    Texture& texture = textures_[2 * upload.texture + (upload.surface ? 1 : 0)];
    if (texture.size != upload.size) resize(texture, upload);
    if (upload.area.empty()) return;
    gl_.bindTexture(Gl::Texture2D, texture.name);
    if (std::exchange(texture.smooth, upload.smooth) != upload.smooth) setFilter(gl_, upload.smooth);
    gl_.texSubImage2D(Gl::Texture2D, 0, upload.area.x, upload.area.y, upload.area.width, upload.area.height,
                      layoutOf(gl_, upload.channels), Gl::UnsignedByte, upload.pixels.data());
}

void Textures::resize(Texture& texture, const Upload& upload) {
    const Size size = upload.size;
    const Texture old =
        std::exchange(texture, {areaOf(size) > 0 ? makeGlTexture(gl_, size, upload.channels) : 0, size});
    const bool keeps = old.name != 0 && old.size.width <= size.width && old.size.height <= size.height;
    if (keeps && gl_.legacy) {
        // A framebuffer cannot be had on a texture of luminance.
        std::vector<std::uint8_t> pixels(areaOf(old.size) * upload.channels);
        const int alignment = gl_.integer(Gl::PackAlignment);
        gl_.pixelStorei(Gl::PackAlignment, 1);
        gl_.bindTexture(Gl::Texture2D, old.name);
        gl_.getTexImage(Gl::Texture2D, 0, layoutOf(gl_, upload.channels), Gl::UnsignedByte, pixels.data());
        gl_.pixelStorei(Gl::PackAlignment, alignment);
        gl_.bindTexture(Gl::Texture2D, texture.name);
        gl_.texSubImage2D(Gl::Texture2D, 0, 0, 0, old.size.width, old.size.height, layoutOf(gl_, upload.channels),
                          Gl::UnsignedByte, pixels.data());
    } else if (keeps) {
        const TextureAsFramebuffer source{gl_, Gl::ReadFramebuffer, old.name};
        gl_.copyTexSubImage2D(Gl::Texture2D, 0, 0, 0, 0, 0, old.size.width, old.size.height);
    }
    gl_.deleteTextures(1, &old.name);
}

Textures::Texture Textures::numbered(TextureNumber number, bool twin) const noexcept {
    return number < textures_.size() / 2 ? textures_[2 * number + (twin ? 1 : 0)] : Texture{};
}

void Textures::use(Gl::Name program, const Run& run, const Matrix& transform, Size viewport,
                   const SceneLight* light) const {
    const auto uniform = [&](const char* name) { return gl_.getUniformLocation(program, name); };
    gl_.useProgram(program);
    int unit = firstUnit;
    const auto bind = [&](const char* name, Texture texture) {
        gl_.activeTexture(Gl::Texture0 + unit);
        gl_.bindTexture(Gl::Texture2D, texture.name);
        gl_.uniform1i(uniform(name), unit++);
    };
    bind("celdyeRows", numbered(rowsTexture));
    bind("celdyeIndices", numbered(indicesTexture));
    bind("celdyeFlats", numbered(flatsTexture));
    bind("celdyePage", numbered(run.page));
    if (light != nullptr) {
        bind("celdyeFlatFacets", numbered(flatsTexture, true));
        bind("celdyePageFacets", numbered(run.page, true));
        gl_.uniform4fv(uniform("celdyeLight"), static_cast<int>(light->numbers.size() / 4), light->numbers.data());
    }
    gl_.activeTexture(Gl::Texture0);

    const Matrix& m = transform;
    gl_.uniformMatrix3fv(uniform("celdyeTransform"), 1, false,
                         std::array<float, 9>{m.a, m.b, 0, m.c, m.d, 0, m.tx, m.ty, 1}.data());
    const Size rows = numbered(rowsTexture).size;
    const Size flats = numbered(flatsTexture).size;
    const Texture page = numbered(run.page);
    const int rowsOnLine = rows.width / rowLength_;
    gl_.uniform4f(uniform("celdyeLayout"), static_cast<float>(rowsOnLine), static_cast<float>(rowLength_),
                  inverseOf(rows.width), inverseOf(rows.height));
    gl_.uniform4f(uniform("celdyeTexel"), inverseOf(page.size.width), inverseOf(page.size.height),
                  inverseOf(flats.width), inverseOf(flats.height));
    // A 64th of a pixel up and to the left, in clip space. Smooth art needs none.
    const float nudge = page.smooth ? 0 : 1.F / 32;
    gl_.uniform2f(uniform("celdyeNudge"), -nudge * inverseOf(viewport.width), nudge * inverseOf(viewport.height));
}

}  // namespace celdye::detail
