#pragma once

#include <celdye/sfml/batch.hpp>

#include <SFML/Graphics/RenderTarget.hpp>

#include <optional>

namespace celdye::studio {

/// Shows a character at night, by a lamp that follows the pointer.
class Lamp {
public:
    /// `pointer` is on the screen. With none, the lamp stays where it was.
    void draw(sf::RenderTarget& target, const Character& character, const Matrix& toScreen, std::optional<Vec2> pointer,
              Lighting::Mode mode);

private:
    Batch batch_;
    std::optional<Vec2> place_;  ///< In the character's own space.
};

}  // namespace celdye::studio
