// Edit the hero's files while this runs: he changes in mid-stride. `--input FILE` watches other art.
#include <celdye/file_watcher.hpp>

#include "../common/window.hpp"

namespace {

void play(std::span<char*> arguments) {
    sample::Window window{"celdye: save the art, and it reloads", arguments};
    const std::string input = sample::argument(arguments, "--input").value_or(SAMPLES_DIR "/hero/wardrobe.json");

    celdye::FileWatcher watcher;
    celdye::Sprite hero{celdye::importAsset(input, {.files = &watcher})};
    std::printf("Watching %s and its sources.\n", input.c_str());

    for (sf::Clock clock; window.nextFrame();) {
        try {
            if (watcher.changed()) hero.rebind(celdye::importAsset(input, {.files = &watcher}));
        } catch (const celdye::Error& error) {
            // The hero keeps the last good art, and the watcher goes on watching.
            std::printf("%s\n", error.what());
        }
        hero.update(clock.restart());

        window.lookAt({0, -16}, 8);
        window.clear({74, 122, 72});
        window.draw(hero);
        window.display();
    }
}

}  // namespace

int main(int argc, char** argv) { return sample::run(argc, argv, play); }
