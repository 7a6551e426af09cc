// All that the studio needs and that differs between SFML 2 and SFML 3.
#pragma once

#include "tools/studio/ui/input.hpp"

#include <SFML/Config.hpp>
#include <SFML/Window/Event.hpp>
#include <SFML/Window/VideoMode.hpp>
#include <SFML/Window/Window.hpp>

#include <optional>

namespace celdye::studio {

template <typename KeyEvent>
[[nodiscard]] InputEvent keyEvent(const KeyEvent& key, bool down) {
    return {
        .kind = InputEvent::Kind::Keyboard, .chord = {key.code, key.control || key.system, key.shift}, .down = down};
}

template <typename WheelEvent>
[[nodiscard]] InputEvent wheelEvent(const WheelEvent& scroll) {
    return {.kind = InputEvent::Kind::Wheel, .wheel = scroll.wheel == sf::Mouse::Wheel{} ? scroll.delta : 0};
}

#if SFML_VERSION_MAJOR >= 3

using SfmlLetter = char32_t;

[[nodiscard]] inline sf::WindowHandle handleOf(const sf::Window& window) { return window.getNativeHandle(); }
[[nodiscard]] inline sf::Vector2u desktopSize() { return sf::VideoMode::getDesktopMode().size; }
[[nodiscard]] inline sf::VideoMode videoMode(sf::Vector2u size) { return sf::VideoMode{size}; }

[[nodiscard]] inline std::optional<InputEvent> nextEvent(sf::Window& window) {
    using enum InputEvent::Kind;
    const std::optional<sf::Event> event = window.pollEvent();
    if (!event) return std::nullopt;
    if (event->is<sf::Event::Closed>()) return InputEvent{Close};
    if (event->is<sf::Event::FocusLost>()) return InputEvent{LostFocus};
    if (event->is<sf::Event::MouseLeft>()) return InputEvent{Leave};
    if (const auto* it = event->getIf<sf::Event::MouseMoved>()) return InputEvent{Move, it->position};
    if (const auto* it = event->getIf<sf::Event::MouseButtonPressed>())
        return InputEvent{Button, it->position, static_cast<int>(it->button), {}, true};
    if (const auto* it = event->getIf<sf::Event::MouseButtonReleased>())
        return InputEvent{Button, it->position, static_cast<int>(it->button)};
    if (const auto* it = event->getIf<sf::Event::MouseWheelScrolled>()) return wheelEvent(*it);
    if (const auto* it = event->getIf<sf::Event::KeyPressed>()) return keyEvent(*it, true);
    if (const auto* it = event->getIf<sf::Event::KeyReleased>()) return keyEvent(*it, false);
    if (const auto* it = event->getIf<sf::Event::TextEntered>()) return InputEvent{.kind = Text, .letter = it->unicode};
    return InputEvent{};
}

#else

using SfmlLetter = sf::Uint32;

[[nodiscard]] inline sf::WindowHandle handleOf(const sf::Window& window) { return window.getSystemHandle(); }

[[nodiscard]] inline sf::Vector2u desktopSize() {
    const sf::VideoMode mode = sf::VideoMode::getDesktopMode();
    return {mode.width, mode.height};
}

[[nodiscard]] inline sf::VideoMode videoMode(sf::Vector2u size) { return {size.x, size.y}; }

[[nodiscard]] inline std::optional<InputEvent> nextEvent(sf::Window& window) {
    using enum InputEvent::Kind;
    sf::Event event{};
    if (!window.pollEvent(event)) return std::nullopt;
    switch (event.type) {
        case sf::Event::Closed: return InputEvent{Close};
        case sf::Event::LostFocus: return InputEvent{LostFocus};
        case sf::Event::MouseLeft: return InputEvent{Leave};
        case sf::Event::MouseMoved: return InputEvent{Move, {event.mouseMove.x, event.mouseMove.y}};
        case sf::Event::MouseButtonPressed:
        case sf::Event::MouseButtonReleased:
            return InputEvent{.kind = Button,
                              .position = {event.mouseButton.x, event.mouseButton.y},
                              .button = event.mouseButton.button,
                              .down = event.type == sf::Event::MouseButtonPressed};
        case sf::Event::MouseWheelScrolled: return wheelEvent(event.mouseWheelScroll);
        case sf::Event::KeyPressed: return keyEvent(event.key, true);
        case sf::Event::KeyReleased: return keyEvent(event.key, false);
        case sf::Event::TextEntered: return InputEvent{.kind = Text, .letter = event.text.unicode};
        default: return InputEvent{};
    }
}

#endif

}  // namespace celdye::studio
