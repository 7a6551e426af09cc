// A cut-out robot from a part file. Its parts glide from one clip's pose to the next.
#include <celdye/import.hpp>

#include "../common/window.hpp"

#include <array>

namespace {

using namespace std::chrono_literals;

void play(std::span<char*> arguments) {
    sample::Window window{"celdye: Space changes the clip", arguments};
    celdye::Sprite robot{celdye::importAsset(SAMPLES_DIR "/cutout/robot.xml")};
    constexpr std::array clips{"idle", "walk", "wave"};
    std::size_t current = 0;
    sf::Clock sinceChange;

    for (sf::Clock clock; window.nextFrame();) {
        if (window.pressed(sample::Key::Space) || sinceChange.getElapsedTime() > sf::seconds(3)) {
            current = (current + 1) % clips.size();
            sinceChange.restart();
        }
        // Asking for the clip that is playing changes nothing. Interpolating smooths its few poses.
        robot.crossFade(clips[current], 400ms, {.interpolate = true});
        robot.update(clock.restart());

        window.lookAt({0, -105}, 1.5F);
        window.clear({221, 226, 238});
        window.draw(robot);
        window.display();
    }
}

}  // namespace

int main(int argc, char** argv) { return sample::run(argc, argv, play); }
