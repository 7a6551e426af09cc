#pragma once

#include "runtime/sfml/offscreen.hpp"
#include "tests/bench/bench.hpp"
#include "tests/bench/crowd/extras.hpp"

#include <functional>

namespace celdye::bench {

inline constexpr Color grass{74, 122, 72};

/// The screen that the benchmarks draw on through SFML.
class Stage {
public:
    /// Each pixel of the screen shows `zoomOut` pixels of the world, each way.
    explicit Stage(int zoomOut = 1) : zoomOut_(zoomOut) {}

    /// Clears, draws, and waits until the GPU has finished.
    void frame(const std::function<void(sf::RenderTarget&)>& draw);
    void frame(std::span<Extra> crowd, Batch& batch, const DrawOptions& options = {}, Time step = frameTime);

    [[nodiscard]] Picture screenshot() { return screen_.finish(); }

private:
    int zoomOut_;
    detail::Offscreen screen_;
};

/// Ends the run unless no channel of the two differs by more than the GPU's rounding.
void requireSamePixels(const Picture& a, const Picture& b, std::string_view what);

/// The released commit's seconds to update and batch that many heroes, and perhaps draw them, if ./dev bench has built
/// it.
[[nodiscard]] std::optional<double> releasedSeconds(std::size_t heroes, bool drawn);

}  // namespace celdye::bench
