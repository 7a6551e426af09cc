// Prints the median seconds in which the library that it is built with updates and batches N heroes, and with a second
// argument draws them too.
#include "tests/bench/crowd/extras.hpp"

#include <SFML/Graphics/RenderTexture.hpp>
#include <SFML/OpenGL.hpp>

#include <algorithm>
#include <array>
#include <chrono>
#include <cstdio>
#include <cstdlib>

int main(int argc, char** argv) {
    using namespace celdye::bench;
    using Clock = std::chrono::steady_clock;
    std::vector<Extra> crowd = makeCrowd(argc > 1 ? std::strtoul(argv[1], nullptr, 10) : 0, Wizards::None);
    const bool draws = argc > 2;
    sf::RenderTexture screen;
#if SFML_VERSION_MAJOR >= 3
    if (draws && !screen.resize({screenSize.width, screenSize.height})) return 1;
#else
    if (draws && !screen.create(screenSize.width, screenSize.height)) return 1;
#endif
    celdye::Batch batch;
    const auto frame = [&] {
        refill(crowd, batch);
        if (!draws) return;
        screen.clear();
        screen.draw(batch);
        glFinish();
    };
    for (int i = 0; i < 5; ++i) frame();
    std::array<double, 21> seconds{};
    for (double& each : seconds) {
        const Clock::time_point start = Clock::now();
        frame();
        each = std::chrono::duration<double>(Clock::now() - start).count();
    }
    std::ranges::sort(seconds);
    std::printf("%g\n", seconds[seconds.size() / 2]);
}
