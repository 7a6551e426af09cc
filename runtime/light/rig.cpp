#include "runtime/light/rig.hpp"

#include <celdye/error.hpp>

#include <algorithm>
#include <cmath>

namespace celdye::detail {
namespace {

float brightnessOf(Level level) { return 0.3F * level[0] + 0.59F * level[1] + 0.11F * level[2]; }

Level levelOf(Color color, float strength, bool grey) {
    const auto part = [strength](std::uint8_t channel) { return static_cast<float>(channel) / 255 * strength; };
    Level level{part(color.r), part(color.g), part(color.b)};
    if (grey) level.fill(brightnessOf(level));
    return level;
}

Rig::Lamp lampOf(const Light& light, bool grey) {
    const bool local = light.kind == Light::Kind::Point;
    const float distance = std::hypot(light.position.x, light.position.y, light.height);
    if (!std::isfinite(light.position.x + light.position.y + light.height + light.strength) || light.strength < 0 ||
        !std::isnormal(local ? light.radius * std::max(light.radius, 0.F) : distance))
        throw Error("a light needs finite numbers, a strength of at least 0, and a radius above 0 or else a direction");
    const Level color = levelOf(light.color, light.strength, grey);
    if (local) return {light.position, light.height, 1 / (light.radius * light.radius), color};
    const auto away = [distance](float part) { return part / distance * 1e12F; };
    return {{away(light.position.x), away(light.position.y)}, away(light.height), 0, color};
}

/// How bright a lamp is on the part of the view that is nearest to it.
float effectOn(const std::optional<Box>& view, const Rig::Lamp& lamp) {
    if (!view) return brightnessOf(lamp.color);
    const float dx = std::max({view->x - lamp.position.x, lamp.position.x - view->right(), 0.F});
    const float dy = std::max({view->y - lamp.position.y, lamp.position.y - view->bottom(), 0.F});
    return brightnessOf(lamp.color) * (1 - (dx * dx + dy * dy) * lamp.fade);
}

}  // namespace

Rig::Rig(const Lighting& lighting, std::optional<Box> view)
    : grain(lighting.grain), ramps(lighting.mode == Lighting::Mode::Ramp) {
    ambient = levelOf(lighting.ambient, 1, ramps);
    if (!std::isnormal(grain) || grain < 0) throw Error("the grain of light must be above 0");
    for (const Light& light : lighting.lights)
        if (const Lamp lamp = lampOf(light, ramps); effectOn(view, lamp) > 0) lamps.push_back(lamp);
    if (lamps.size() <= maxLights) return;
    std::ranges::stable_sort(lamps, std::greater{}, [&](const Lamp& lamp) { return effectOn(view, lamp); });
    lamps.resize(maxLights);
}

Level Rig::levelAt(Vec2 point, Vec2 slope, float glow) const noexcept {
    const Vec2 at{(std::floor(point.x / grain) + 0.5F) * grain, (std::floor(point.y / grain) + 0.5F) * grain};
    const float outwards = std::sqrt(std::max(1 - slope.x * slope.x - slope.y * slope.y, 0.F));
    Level level = ambient;
    for (const Lamp& lamp : lamps) {
        const Vec2 to{lamp.position.x - at.x, lamp.position.y - at.y};
        const float squared = to.x * to.x + to.y * to.y;
        const float facing = std::max(to.x * slope.x + to.y * slope.y + lamp.height * outwards, 0.F);
        const float share =
            facing * std::max(1 - squared * lamp.fade, 0.F) / std::sqrt(squared + lamp.height * lamp.height + 1e-6F);
        for (std::size_t i = 0; i < level.size(); ++i) level[i] += lamp.color[i] * share;
    }
    for (float& part : level) part = std::max(part, glow);
    return level;
}

int stepsFor(Level level) noexcept {
    return static_cast<int>(std::fmin(std::fmax(std::floor(level[0] * 4 - 3.5F), -3.F), 1.F));
}

Color litBy(Color color, Level level) noexcept {
    const auto lit = [](std::uint8_t channel, float by) {
        return static_cast<std::uint8_t>(std::fmin(static_cast<float>(channel) * by + 0.5F, 255.F));
    };
    return {lit(color.r, level[0]), lit(color.g, level[1]), lit(color.b, level[2]), color.a};
}

}  // namespace celdye::detail
