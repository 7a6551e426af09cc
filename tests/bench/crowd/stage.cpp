#include "tests/bench/crowd/stage.hpp"

#include "tests/support/scratch.hpp"

#include <fmt/format.h>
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

std::optional<double> releasedSeconds(std::size_t heroes, bool drawn) {
    constexpr std::string_view program = "released/released_crowd";
    if (!std::filesystem::exists(program)) {
        Report::note("skipped the released commit, which ./dev bench builds where git has it");
        return std::nullopt;
    }
    const test::Scratch folder;
    const std::string command =
        fmt::format("{} {} {} >'{}'", program, heroes, drawn ? "draw" : "", (folder / "seconds").string());
    require(std::system(command.c_str()) == 0, "the released commit runs");
    return std::stod(folder.readText("seconds"));
}

void requireSamePixels(const Picture& a, const Picture& b, std::string_view what) {
    const auto isNear = [](Color x, Color y) {
        return std::max({std::abs(x.r - y.r), std::abs(x.g - y.g), std::abs(x.b - y.b), std::abs(x.a - y.a)}) <= 3;
    };
    require(std::ranges::equal(a.pixels(), b.pixels(), isNear) && a != Picture{a.size(), grass}, what);
}

}  // namespace celdye::bench
