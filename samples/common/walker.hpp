// The sample hero, walking about. There is no state machine: a plain `if` decides what plays.
#pragma once

#include <celdye/sfml.hpp>

#include <cmath>
#include <string>
#include <utility>

namespace sample {

struct Walker {
    Walker(celdye::Look look, sf::Vector2f start) : character(std::move(look)), position(start) {}

    /// Walks the way that `heading` points, or stands if it is zero.
    void walk(sf::Vector2f heading, sf::Time step) {
        constexpr float pixelsPerSecond = 42;
        const float length = std::hypot(heading.x, heading.y);
        if (length > 0) {
            position += heading / length * pixelsPerSecond * step.asSeconds();
            const bool sideways = std::abs(heading.x) >= std::abs(heading.y);
            facing = sideways ? (heading.x < 0 ? "left" : "right") : (heading.y < 0 ? "up" : "down");
        }
        // Turning keeps the stride; starting and stopping begin the new clip afresh.
        const bool wasWalking = std::exchange(walking, length > 0);
        character.play((walking ? "walk_" : "idle_") + facing, {.keepPhase = walking == wasWalking});
    }

    celdye::Character character;
    sf::Vector2f position;
    std::string facing = "down";
    bool walking = false;
};

}  // namespace sample
