#pragma once

#include <celdye/sfml.hpp>

#include "runtime/sfml/offscreen.hpp"
#include "tests/bench/bench.hpp"

#include <functional>
#include <span>
#include <vector>

namespace celdye::bench {

inline constexpr Size screenSize{1280, 720};
inline constexpr Time frameTime{16'667};

struct Extra {
    Character character;
    sf::Vector2f position;
};

/// Whether a crowd wears the hat that masks the hair.
enum class Wizards : std::uint8_t { None, Some, All };

[[nodiscard]] const AssetPtr& heroAsset();

/// Every item rolled, and colours that no other seed has.
[[nodiscard]] Look distinctLook(std::uint64_t seed, Wizards wizards);

/// Heroes all over the screen, each at its own moment of its own clip.
[[nodiscard]] std::vector<Extra> makeCrowd(std::size_t count, Wizards wizards);

void updateAndAdd(std::span<Extra> crowd, Batch& batch, const DrawOptions& options = {}, Time step = frameTime);

/// The screen that the benchmarks draw on.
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

}  // namespace celdye::bench
