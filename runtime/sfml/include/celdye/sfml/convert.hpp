// Between celdye's values and SFML's.
#pragma once

#include <celdye/color.hpp>
#include <celdye/geometry.hpp>
#include <celdye/picture.hpp>

#include <SFML/Graphics/Color.hpp>
#include <SFML/Graphics/Rect.hpp>
#include <SFML/Graphics/Texture.hpp>
#include <SFML/Graphics/Transform.hpp>

namespace celdye {

/// The same value in SFML's type.
[[nodiscard]] inline sf::Color toSfml(Color color) { return {color.r, color.g, color.b, color.a}; }
[[nodiscard]] inline sf::Vector2f toSfml(Vec2 point) { return {point.x, point.y}; }
[[nodiscard]] inline sf::FloatRect toSfml(Box box) { return {{box.x, box.y}, {box.width, box.height}}; }
[[nodiscard]] inline sf::Transform toSfml(const Matrix& m) { return {m.a, m.c, m.tx, m.b, m.d, m.ty, 0, 0, 1}; }

/// A texture of a picture, such as an icon; an empty picture gives one transparent pixel. Throws `Error` if there is no
/// display, or the picture is too large for one.
[[nodiscard]] sf::Texture toTexture(const Picture& picture);

/// The same value in celdye's type.
[[nodiscard]] inline Color fromSfml(sf::Color color) { return {color.r, color.g, color.b, color.a}; }
[[nodiscard]] inline Vec2 fromSfml(sf::Vector2f point) { return {point.x, point.y}; }
[[nodiscard]] inline Matrix fromSfml(const sf::Transform& transform) {
    const float* m = transform.getMatrix();
    return {m[0], m[1], m[4], m[5], m[12], m[13]};
}

}  // namespace celdye
