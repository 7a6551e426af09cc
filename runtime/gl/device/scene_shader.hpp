// The text of shaders/scene.vert and shaders/scene.frag, for each adapter and each kind of run.
#pragma once

#include <celdye/scene.hpp>

#include <optional>
#include <string>
#include <string_view>

namespace celdye::detail {

/// A bit for each thing that a shader can be made without. Runs that have the same number share one.
using ShaderVariant = unsigned;

/// With `slowUniforms`, the first lights reach each pixel through the vertices.
[[nodiscard]] ShaderVariant variantFor(const Run& run, const SceneLight* light, bool slowUniforms) noexcept;
/// The variant that can draw any run, with no light or with any number of lights of one mode.
[[nodiscard]] ShaderVariant fullVariant(std::optional<Lighting::Mode> light) noexcept;

struct ShaderText {
    std::string vertex;
    std::string fragment;
};

/// `head` is the `#version` line and any `#define`s. `shade` is a game's own GLSL.
[[nodiscard]] ShaderText sceneShader(std::string_view head, ShaderVariant variant,
                                     std::optional<std::string_view> shade = {});

}  // namespace celdye::detail
