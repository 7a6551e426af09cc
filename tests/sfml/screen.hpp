#pragma once

#include <celdye/sfml.hpp>

#include "runtime/sfml/offscreen.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/drawing.hpp"
#include "tests/support/sketch.hpp"

namespace celdye::test {

/// What the GPU makes of a drawable.
inline Picture screenshot(const sf::Drawable& drawable, Size size) {
    detail::Offscreen screen;
    screen.begin(size).draw(drawable);
    return screen.finish();
}

inline sf::Vector2f at(int x, int y = 0) { return sf::Vector2f{sf::Vector2i{x, y}}; }

}  // namespace celdye::test
