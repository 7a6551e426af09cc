// Making and ending OpenGL objects without ever aborting.
#pragma once

#include <celdye/color.hpp>
#include <celdye/geometry.hpp>

#include <SFML/Graphics/BlendMode.hpp>
#include <SFML/Graphics/Shader.hpp>
#include <SFML/Graphics/Texture.hpp>

#include <memory>
#include <span>
#include <string>
#include <string_view>

namespace celdye::detail {

/// Throws `Error` unless there is a display with shaders.
void requireGl();

/// Once the process has begun to exit the driver may have shut down, so this leaves the object to the operating system,
/// where a leak checker can still see it. Returns whether it did.
[[nodiscard]] bool abandonIfExiting(const void* object) noexcept;

/// Lets a static batch outlive the driver.
struct GlDeleter {
    template <typename T>
    void operator()(T* object) const noexcept {
        if (!abandonIfExiting(object)) delete object;
    }
};

template <typename T>
using GlPtr = std::unique_ptr<T, GlDeleter>;

template <typename T>
[[nodiscard]] GlPtr<T> makeGl() {
    requireGl();
    return GlPtr<T>{new T};
}

/// Its pixels are not set. Throws `Error` if the GPU refuses.
[[nodiscard]] GlPtr<sf::Texture> makeTexture(Size size);
void writeTexture(sf::Texture& texture, std::span<const Color> pixels, Rect area);

/// `source` with `lines` after its `#version` line.
[[nodiscard]] std::string withPrelude(std::string_view source, std::string_view lines);

/// With no vertex shader if that is empty. Throws `Error` with the driver's text.
[[nodiscard]] GlPtr<sf::Shader> compileShader(std::string_view vertex, std::string_view fragment);

[[nodiscard]] inline sf::BlendMode premultipliedBlending() {
    return {sf::BlendMode::Factor::One, sf::BlendMode::Factor::OneMinusSrcAlpha};
}

}  // namespace celdye::detail
