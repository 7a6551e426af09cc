// A slime to steer with the arrow keys. H puts its hat on or takes it off, and C changes its colour.
// With --once it draws one frame and quits.
#include <celdye/pack.hpp>
#include <celdye/sfml.hpp>

#include <SFML/Graphics.hpp>

#include <cstdio>
#include <filesystem>
#include <string_view>

namespace {

using Key = sf::Keyboard::Key;

constexpr unsigned windowWidth = 640;
constexpr unsigned windowHeight = 480;
constexpr float zoom = 6;
constexpr float pixelsPerSecond = 180;

void restyle(celdye::Sprite& slime, Key key) {
    const celdye::Look& look = slime.look();
    if (key == Key::H) slime.wear("hat", look.worn("hat") ? "none" : "crown");
    if (key == Key::C) {
        const celdye::SwatchId swatch = look.swatch("goo");
        const std::size_t next = swatch ? swatch.index() + 1 : 0;
        slime.dye("goo", celdye::SwatchId{next % look.asset()->ramp("goo").swatches.size()});
    }
}

void handleEvents(sf::RenderWindow& window, celdye::Sprite& slime) {
#if SFML_VERSION_MAJOR >= 3
    while (const std::optional event = window.pollEvent()) {
        if (event->is<sf::Event::Closed>()) window.close();
        if (const auto* pressed = event->getIf<sf::Event::KeyPressed>()) restyle(slime, pressed->code);
    }
#else
    for (sf::Event event{}; window.pollEvent(event);) {
        if (event.type == sf::Event::Closed) window.close();
        if (event.type == sf::Event::KeyPressed) restyle(slime, event.key.code);
    }
#endif
}

sf::Vector2f heading() {
    const auto held = [](Key key) { return sf::Keyboard::isKeyPressed(key) ? 1.F : 0.F; };
    return {held(Key::Right) - held(Key::Left), held(Key::Down) - held(Key::Up)};
}

void play(const std::filesystem::path& folder, bool once) {
    celdye::Sprite slime{celdye::loadPack(folder / "slime.celdye")};
    slime.setScale({zoom, zoom});
    slime.setPosition({windowWidth / 2.F, windowHeight / 2.F});

#if SFML_VERSION_MAJOR >= 3
    sf::RenderWindow window{sf::VideoMode{{windowWidth, windowHeight}}, "Slime"};
#else
    sf::RenderWindow window{sf::VideoMode{windowWidth, windowHeight}, "Slime"};
#endif
    window.setFramerateLimit(60);

    sf::Clock clock;
    do {
        handleEvents(window, slime);
        const sf::Time step = clock.restart();
        const sf::Vector2f direction = heading();
        slime.move(direction * pixelsPerSecond * step.asSeconds());
        slime.play(direction == sf::Vector2f{} ? "idle" : "hop");
        for (const celdye::Event& event : slime.update(step))
            if (event.name == "land") std::puts("splat");

        window.clear({40, 44, 60});
        window.draw(slime);
        window.display();
    } while (window.isOpen() && !once);
}

}  // namespace

int main(int argc, char** argv) {
    try {
        play(std::filesystem::path{argv[0]}.parent_path(), argc > 1 && std::string_view{argv[1]} == "--once");
    } catch (const std::exception& error) {
        std::fprintf(stderr, "error: %s\n", error.what());
        return 1;
    }
}
