// Walk in four directions and attack at the same time, though nobody drew "attack while walking".
#include <celdye/import.hpp>

#include "../common/walker.hpp"
#include "../common/window.hpp"

namespace {

void attack(sample::Walker& hero, celdye::Time beginAt) {
    hero.character.play("attack_" + hero.facing, {.channel = "arms",
                                                  .layers = {"torso", "top", "held", "offhand", "head", "hair", "hat"},
                                                  .priority = 1,
                                                  .beginAt = beginAt});
}

void play(std::span<char*> arguments) {
    sample::Window window{"celdye: arrows walk, Space attacks", arguments};
    sample::Walker hero{celdye::Look{celdye::importAsset(SAMPLES_DIR "/hero/wardrobe.json"), "ranger"}, {0, 16}};
    celdye::Batch batch;

    for (sf::Clock clock; window.nextFrame();) {
        const sf::Time step = clock.restart();
        hero.walk(sample::Window::steering(), step);
        // Asking again in mid-swing changes nothing, unless the hero has turned: then the swing turns too.
        if (window.pressed(sample::Key::Space) || !hero.character.finished("arms"))
            attack(hero, hero.character.time("arms"));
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
