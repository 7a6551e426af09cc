// The sample hero, walking about. There is no state machine: a plain `if` decides what plays.
#pragma once

#include <celdye/sfml.hpp>

#include <cmath>
#include <utility>

namespace sample {

struct Walker {
    Walker(celdye::Look look, sf::Vector2f start) : character(std::move(look)), position(start) {}

    /// Walks the way that `heading` points, or stands if it is zero.
    void walk(sf::Vector2f heading, sf::Time step) {
        constexpr float pixelsPerSecond = 42;
        const float length = std::hypot(heading.x, heading.y);
        if (length > 0) position += heading / length * pixelsPerSecond * step.asSeconds();
        character.face(heading);
        character.play(length > 0 ? "walk" : "idle");
    }

    celdye::Character character;
    sf::Vector2f position;
};

}  // namespace sample
