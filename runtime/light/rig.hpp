// The arithmetic of light. shaders/light.glsl does the same on a GPU.
#pragma once

#include <celdye/light.hpp>

#include <array>
#include <optional>
#include <vector>

namespace celdye::detail {

/// Red, green and blue light. At 1, art looks as it was drawn.
using Level = std::array<float, 3>;

/// The lights that act on one view, as the numbers that shading needs.
struct Rig {
    /// Two `vec4`s in a shader. A directional light is a lamp that is very far away, and never fades.
    struct Lamp {
        Vec2 position;
        float height = 0;
        float fade = 0;  ///< One over its radius squared.
        Level color{};
        float padding = 0;
    };

    /// Keeps the `maxLights` that add the most to `view`. With no view, those are the strongest.
    /// Throws `Error` for a number that is not finite, a negative strength, no direction, and a radius or grain that is
    /// not positive.
    Rig(const Lighting& lighting, std::optional<Box> view);

    /// What reaches a point of the world whose normal has this x and y. `glow` is from 0 to 1.
    [[nodiscard]] Level levelAt(Vec2 point, Vec2 slope, float glow) const noexcept;

    Level ambient{};
    std::vector<Lamp> lamps;
    float grain = 1;
    bool ramps = false;  ///< All its colours are then greys.
};

/// How far along its ramp grey light moves a pixel, from -3 to 1.
[[nodiscard]] int stepsFor(Level level) noexcept;

[[nodiscard]] Color litBy(Color color, Level level) noexcept;

}  // namespace celdye::detail
