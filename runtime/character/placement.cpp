#include "runtime/character/placement.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace celdye::detail {

ColorTransform operator*(const ColorTransform& outer, const ColorTransform& inner) noexcept {
    ColorTransform both;
    for (std::size_t i = 0; i < 4; ++i) {
        both.multiply[i] = outer.multiply[i] * inner.multiply[i];
        both.add[i] = outer.multiply[i] * inner.add[i] + outer.add[i];
    }
    return both;
}

Placement operator*(const Placement& outer, const Placement& inner) noexcept {
    return {outer.matrix * inner.matrix, outer.color * inner.color};
}

Color transformColor(Color color, const ColorTransform& transform) noexcept {
    if (color.a == 0) return transparent;
    const auto channel = [&](float value, std::size_t i) {
        const float result = value * transform.multiply[i] + transform.add[i] + 0.5F;
        return static_cast<std::uint8_t>(result > 0 ? std::min(result, 255.F) : 0);
    };
    return {channel(color.r, 0), channel(color.g, 1), channel(color.b, 2), channel(color.a, 3)};
}

ColorTransform tintedBy(Color tint) noexcept {
    const auto unit = [](float channel) { return channel / 255; };
    return {.multiply = {unit(tint.r), unit(tint.g), unit(tint.b), unit(tint.a)}};
}

ColorTransform coveredBy(Color color) noexcept {
    const float strength = static_cast<float>(color.a) / 255;
    const auto part = [strength](float channel) { return channel * strength; };
    return {{1 - strength, 1 - strength, 1 - strength, 1}, {part(color.r), part(color.g), part(color.b), 0}};
}

PlacementParts::PlacementParts(const Placement& placement) noexcept : color_(placement.color) {
    const Matrix& m = placement.matrix;
    const float rotation = std::atan2(m.b, m.a);
    angles_ = {rotation, std::atan2(-m.c, m.d) - rotation};
    lengths_ = {m.tx, m.ty, std::hypot(m.a, m.b), std::hypot(m.c, m.d)};
}

void PlacementParts::addDifference(const PlacementParts& from, const PlacementParts& to, float weight) noexcept {
    for (std::size_t i = 0; i < angles_.size(); ++i)
        angles_[i] += weight * std::remainder(to.angles_[i] - from.angles_[i], 2 * std::numbers::pi_v<float>);
    for (std::size_t i = 0; i < 4; ++i) {
        lengths_[i] += weight * (to.lengths_[i] - from.lengths_[i]);
        color_.multiply[i] += weight * (to.color_.multiply[i] - from.color_.multiply[i]);
        color_.add[i] += weight * (to.color_.add[i] - from.color_.add[i]);
    }
}

Placement PlacementParts::placement() const noexcept {
    const auto [x, y, width, height] = lengths_;
    const float across = angles_[0];
    const float down = angles_[0] + angles_[1];
    return {
        {width * std::cos(across), width * std::sin(across), -height * std::sin(down), height * std::cos(down), x, y},
        color_};
}

}  // namespace celdye::detail
