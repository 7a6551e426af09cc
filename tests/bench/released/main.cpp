// Prints the median seconds in which the library that it is built with updates and batches N heroes.
#include "tests/bench/crowd/extras.hpp"

#include <algorithm>
#include <array>
#include <chrono>
#include <cstdio>
#include <cstdlib>

int main(int argc, char** argv) {
    using namespace celdye::bench;
    using Clock = std::chrono::steady_clock;
    std::vector<Extra> crowd = makeCrowd(argc > 1 ? std::strtoul(argv[1], nullptr, 10) : 0, Wizards::None);
    celdye::Batch batch;
    warmUp(crowd, batch, {}, 5);
    std::array<double, 21> seconds{};
    for (double& each : seconds) {
        const Clock::time_point start = Clock::now();
        refill(crowd, batch);
        each = std::chrono::duration<double>(Clock::now() - start).count();
    }
    std::ranges::sort(seconds);
    std::printf("%g\n", seconds[seconds.size() / 2]);
}
