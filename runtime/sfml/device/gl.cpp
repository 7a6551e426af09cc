#include "runtime/sfml/device/gl.hpp"

#include <celdye/sfml/renderer.hpp>

#include "runtime/sfml/device/compat.hpp"
#include "runtime/support/text.hpp"

#include <SFML/System/Err.hpp>

#include <atomic>
#include <cstdlib>
#include <new>
#include <sstream>

namespace celdye::detail {
namespace {

std::atomic<bool> exiting{false};

/// Keeps what SFML writes to its error stream while it lives.
class ErrorCapture {
public:
    ErrorCapture() : previous_(sf::err().rdbuf(text_.rdbuf())) {}
    ErrorCapture(const ErrorCapture&) = delete;
    ErrorCapture& operator=(const ErrorCapture&) = delete;
    ~ErrorCapture() { sf::err().rdbuf(previous_); }

    [[nodiscard]] std::string text() const { return std::string{trim(text_.str())}; }

private:
    std::ostringstream text_;
    std::streambuf* previous_;
};

}  // namespace

void requireGl() {
    if (!hasDisplay())
        throw Error("there is no display to draw with", "Set DISPLAY, or run under a virtual one with xvfb-run.");
    if (!sf::Shader::isAvailable())
        throw Error("the graphics driver has no shaders",
                    "celdye needs OpenGL 2.1. Update the driver, or draw on the CPU.");
    // The driver is loaded by now, so this handler runs before the driver's own.
    [[maybe_unused]] static const int watching = std::atexit([] { exiting = true; });
}

bool abandonIfExiting(const void* object) noexcept {
    struct Abandoned {
        const void* object;
        const Abandoned* next;
    };
    static std::atomic<const Abandoned*> latest{nullptr};
    if (!exiting) return false;
    latest = new (std::nothrow) Abandoned{object, latest};
    return true;
}

GlPtr<sf::Texture> makeTexture(Size size) {
    GlPtr<sf::Texture> texture = makeGl<sf::Texture>();
    const ErrorCapture errors;
    if (resize(*texture, size)) return texture;
    throw Error(concat("the GPU refused a texture of ", size.width, "x", size.height, ": ", errors.text()),
                "Use fewer palettes.");
}

void writeTexture(sf::Texture& texture, std::span<const Color> pixels, Rect area) {
    update(texture, reinterpret_cast<const std::uint8_t*>(pixels.data()), area);
}

std::string withPrelude(std::string_view source, std::string_view lines) {
    const std::size_t body = source.find('\n') + 1;
    return concat(source.substr(0, body), lines, "\n", source.substr(body));
}

GlPtr<sf::Shader> compileShader(std::string_view vertex, std::string_view fragment) {
    GlPtr<sf::Shader> shader = makeGl<sf::Shader>();
    const ErrorCapture errors;
    if (vertex.empty() ? shader->loadFromMemory(std::string{fragment}, sf::Shader::Type::Fragment)
                       : shader->loadFromMemory(std::string{vertex}, std::string{fragment}))
        return shader;
    throw Error("the shader does not compile", errors.text());
}

}  // namespace celdye::detail
