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
    /// Two `vec4`s in a shader.
    struct Lamp {
        Vec2 position;
        float height = 0;
        float fade = 0;  ///< One over its radius squared.
        Level color{};
        float local = 0;  ///< 1 for a point light, and 0 for a directional one.
    };

    /// Keeps the `maxLights` that add the most to `view`. With no view, those are the strongest.
    /// Throws `Error` for a number that is not finite, a negative strength, and a radius or grain that is not positive.
    Rig(const Lighting& lighting, std::optional<Box> view);

    /// What reaches a point of the world whose normal has this x and y. `glow` is from 0 to 1.
    [[nodiscard]] Level levelAt(Vec2 point, Vec2 slope, float glow) const noexcept;

    Level ambient{};
    std::vector<Lamp> lamps;
    float grain = 1;
    bool ramps = false;
};

/// How far along its ramp light moves a pixel, from -3 to 1.
[[nodiscard]] int stepsFor(Level level) noexcept;

[[nodiscard]] Color litBy(Color color, Level level) noexcept;

}  // namespace celdye::detail
