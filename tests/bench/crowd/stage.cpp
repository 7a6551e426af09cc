#include "tests/bench/crowd/stage.hpp"

#include <SFML/OpenGL.hpp>

#include <algorithm>
#include <cstdlib>

namespace celdye::bench {

void Stage::frame(const std::function<void(sf::RenderTarget&)>& draw) {
    sf::RenderTarget& target = screen_.begin(screenSize, grass);
    const sf::Vector2f world{sf::Vector2i{screenSize.width, screenSize.height} * zoomOut_};
    target.setView(sf::View{world / 2.F, world});
    draw(target);
    glFinish();
}

void Stage::frame(std::span<Extra> crowd, Batch& batch, const DrawOptions& options, Time step) {
    refill(crowd, batch, options, step);
    frame([&batch](sf::RenderTarget& target) { target.draw(batch); });
}

void requireSamePixels(const Picture& a, const Picture& b, std::string_view what) {
    const auto isNear = [](Color x, Color y) {
        return std::max({std::abs(x.r - y.r), std::abs(x.g - y.g), std::abs(x.b - y.b), std::abs(x.a - y.a)}) <= 3;
    };
    require(std::ranges::equal(a.pixels(), b.pixels(), isNear) && a != Picture{a.size(), grass}, what);
}

}  // namespace celdye::bench
