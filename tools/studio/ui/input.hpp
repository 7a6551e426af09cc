#pragma once

#include <SFML/System/Vector2.hpp>
#include <SFML/Window/Keyboard.hpp>

#include <cstdint>

namespace celdye::studio {

using Key = sf::Keyboard::Key;

/// A key with its modifiers. Command counts as Ctrl.
struct Chord {
    Key key = Key::Unknown;
    bool ctrl = false;
    bool shift = false;

    friend bool operator==(Chord, Chord) = default;
};

/// One window event, in the same form for every version of SFML.
struct InputEvent {
    enum class Kind : std::uint8_t { Other, Close, LostFocus, Move, Leave, Button, Wheel, Keyboard, Text };

    Kind kind = Kind::Other;
    sf::Vector2i position{};
    int button = 0;
    Chord chord{};
    bool down = false;  ///< For a button or a key.
    float wheel = 0;
    char32_t letter = 0;
};

}  // namespace celdye::studio
