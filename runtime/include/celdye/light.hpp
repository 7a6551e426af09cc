#pragma once

#include <celdye/color.hpp>
#include <celdye/geometry.hpp>

#include <cstddef>
#include <cstdint>
#include <vector>

namespace celdye {

/// How many lights act at once. Of more, those that add the least to what is in view are left out.
inline constexpr std::size_t maxLights = 32;

/// A lamp, or the sun.
struct Light {
    /// How its light spreads.
    enum class Kind : std::uint8_t {
        Point,
        Directional,  ///< Falls on everything as it does on the origin, and never fades.
    };

    Vec2 position{};          ///< With its height, where a directional light comes from.
    float radius = 128;       ///< Where a point light has faded to nothing.
    AnyColor color = white;   ///< In the ramp mode, only its brightness counts.
    float strength = 1;       ///< Multiplies its colour, and may be over 1.
    float height = 32;        ///< Towards the viewer. A low light grazes the art, and shows more of its shape.
    Kind kind = Kind::Point;  ///< A directional one has no radius.
};

/// The light that art is drawn in. Lengths are in the units of the world.
struct Lighting {
    /// What light does to a pixel.
    enum class Mode : std::uint8_t {
        Smooth,  ///< Multiplies each pixel's colour by the light that reaches it.
        /// Moves each pixel along its own ramp, up to three steps down and one up, so it never leaves the palette.
        /// Only the light's brightness counts.
        Ramp,
    };

    AnyColor ambient{64, 64, 64};  ///< What reaches every pixel, whichever way it faces.
    std::vector<Light> lights{};   ///< Any number, of which `maxLights` act at once.
    Mode mode = Mode::Smooth;      ///< Changing it empties a scene.
    float grain = 1;               ///< The side of the squares that light is worked out for: one pixel of the art.
};

}  // namespace celdye
