// Walk in four directions and attack at the same time, though nobody drew "attack while walking".
#include <celdye/import.hpp>

#include "../common/walker.hpp"
#include "../common/window.hpp"

namespace {

const celdye::PlayOptions swing{
    .channel = "arms", .layers = {"torso", "top", "held", "offhand", "head", "hair", "hat"}, .priority = 1};

void play(std::span<char*> arguments) {
    sample::Window window{"celdye: arrows walk, Space attacks", arguments};
    sample::Walker hero{celdye::Look{celdye::importAsset(SAMPLES_DIR "/hero/wardrobe.json"), "ranger"}, {0, 16}};
    celdye::Batch batch;

    for (sf::Clock clock; window.nextFrame();) {
        const sf::Time step = clock.restart();
        hero.walk(sample::Window::steering(), step);
        // Asking again in mid-swing changes nothing, and when the hero turns the swing turns too.
        if (window.pressed(sample::Key::Space)) hero.character.play("attack", swing);
        for (const celdye::Event& event : hero.character.update(step))
            if (event.kind == celdye::Event::Kind::Frame)
                std::printf("%s on the %s channel\n", std::string{event.name}.c_str(),
                            std::string{event.channel}.c_str());

        batch.clear();
        batch.add(hero.character, hero.position);
        window.lookAt({0, 0}, 5);
        window.clear({74, 122, 72});
        window.draw(batch);
        window.display();
    }
}

}  // namespace

int main(int argc, char** argv) { return sample::run(argc, argv, play); }
