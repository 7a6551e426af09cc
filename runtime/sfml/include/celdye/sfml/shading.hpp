#pragma once

#include <celdye/light.hpp>

#include <SFML/Graphics/Shader.hpp>

#include <memory>
#include <optional>
#include <string_view>

namespace celdye {

/// A game's own GLSL, run for each pixel after the palette look-up. It needs a display.
class Shading {
public:
    /// `glsl` is GLSL 1.20 with no `#version` line, and defines `vec4 shade(vec4 color, float index, vec2 position)`.
    /// The colour has straight alpha, the index is -1 for art that is not indexed, and the position is in the world.
    /// Throws `Error` with the driver's text, whose line numbers are those of `glsl`.
    ///
    /// For a batch that is lit, `light` must be its mode. The colour has then been lit.
    explicit Shading(std::string_view glsl, std::optional<Lighting::Mode> light = {});

    /// For setting the uniforms and textures that the code declares. Names that start with `celdye` are taken.
    [[nodiscard]] sf::Shader& shader() const noexcept { return *shader_; }
    /// The mode of light that it was made for.
    [[nodiscard]] std::optional<Lighting::Mode> light() const noexcept { return light_; }

private:
    std::shared_ptr<sf::Shader> shader_;
    std::optional<Lighting::Mode> light_;
};

}  // namespace celdye
