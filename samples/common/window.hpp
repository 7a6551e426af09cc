// A window for the samples, which hides how SFML 2 and SFML 3 differ in making one and reading its events.
#pragma once

#include <celdye/sfml.hpp>

#include <algorithm>
#include <cstdio>
#include <exception>
#include <optional>
#include <span>
#include <string>
#include <vector>

namespace sample {

using Key = sf::Keyboard::Key;

/// The value that follows `flag` on the command line.
inline std::optional<std::string> argument(std::span<char*> arguments, std::string_view flag) {
    const auto found = std::find(arguments.begin(), arguments.end(), flag);
    return arguments.end() - found > 1 ? std::optional{std::string{found[1]}} : std::nullopt;
}

/// Closes on Escape, or after N frames if the sample was started with `--frames N`.
class Window : public sf::RenderWindow {
public:
    Window(const std::string& title, std::span<char*> arguments)
        : framesLeft_(std::stol(argument(arguments, "--frames").value_or("-1"))) {
        if (!celdye::hasDisplay()) throw celdye::Error("this sample needs a display");
#if SFML_VERSION_MAJOR >= 3
        create(sf::VideoMode{{ 1280, 720 }}, title);
#else
        create(sf::VideoMode{1280, 720}, title);
#endif
        setVerticalSyncEnabled(true);
        setKeyRepeatEnabled(false);
    }

    /// Reads the events since the last frame. False once the window has closed.
    bool nextFrame() {
        pressed_.clear();
#if SFML_VERSION_MAJOR >= 3
        while (const std::optional event = pollEvent()) {
            if (event->is<sf::Event::Closed>()) close();
            if (const auto* key = event->getIf<sf::Event::KeyPressed>()) pressed_.push_back(key->code);
        }
#else
        for (sf::Event event{}; pollEvent(event);) {
            if (event.type == sf::Event::Closed) close();
            if (event.type == sf::Event::KeyPressed) pressed_.push_back(event.key.code);
        }
#endif
        if (pressed(Key::Escape) || framesLeft_-- == 0) close();
        return isOpen();
    }

    /// Whether the key went down since the last frame.
    [[nodiscard]] bool pressed(Key key) const { return std::ranges::count(pressed_, key) > 0; }

    /// The way that the arrow keys or WASD point, with each axis -1, 0 or 1.
    [[nodiscard]] static sf::Vector2f steering() {
        const auto held = [](Key a, Key b) {
            return sf::Keyboard::isKeyPressed(a) || sf::Keyboard::isKeyPressed(b) ? 1.F : 0.F;
        };
        return {held(Key::Right, Key::D) - held(Key::Left, Key::A), held(Key::Down, Key::S) - held(Key::Up, Key::W)};
    }

    /// Looks at `center`, with each pixel of the art `zoom` pixels wide.
    void lookAt(sf::Vector2f center, float zoom) { setView(sf::View{center, sf::Vector2f{getSize()} / zoom}); }

private:
    long framesLeft_;
    std::vector<Key> pressed_;
};

/// Runs a sample, and reports what it throws.
inline int run(int argc, char** argv, void (*play)(std::span<char*>)) {
    try {
        play({argv, static_cast<std::size_t>(argc)});
        return 0;
    } catch (const std::exception& error) {
        std::fprintf(stderr, "error: %s\n", error.what());
        return 1;
    }
}

}  // namespace sample
