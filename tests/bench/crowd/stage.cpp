#include "tests/bench/crowd/stage.hpp"

#include <celdye/import.hpp>

#include "tests/support/scratch.hpp"

#include <SFML/OpenGL.hpp>

#include <random>

namespace celdye::bench {

const AssetPtr& heroAsset() {
    static const AssetPtr hero = importAsset(test::heroFile("wardrobe.json"));
    return hero;
}

Look distinctLook(std::uint64_t seed, Wizards wizards) {
    Look look = Look{heroAsset()}.rolled(seed);
    if (wizards == Wizards::All) look = look.wearing("hat", "wizard");
    if (wizards == Wizards::None && look.shows("hat/wizard")) look = look.wearing("hat", "none");
    std::vector<Color> eyes = look.colors("eyes");
    eyes[0] = {static_cast<std::uint8_t>(seed), static_cast<std::uint8_t>(seed >> 8),
               static_cast<std::uint8_t>(seed >> 16)};
    return look.dyed("eyes", eyes);
}

std::vector<Extra> makeCrowd(std::size_t count, Wizards wizards) {
    std::minstd_rand random{1};
    std::vector<Extra> crowd;
    crowd.reserve(count);
    for (std::size_t i = 0; i < count; ++i) {
        Character character{distinctLook(i, wizards)};
        character.play(ClipId{random() % heroAsset()->clips().size()}, {.wrap = Wrap::Loop});
        character.seek(Time{random() % 1'000'000});
        crowd.push_back(
            {std::move(character),
             {static_cast<float>(random() % screenSize.width), static_cast<float>(random() % screenSize.height)}});
    }
    return crowd;
}

void updateAndAdd(std::span<Extra> crowd, Batch& batch, const DrawOptions& options, Time step) {
    for (Extra& extra : crowd) {
        extra.character.update(step);
        batch.add(extra.character, extra.position, options);
    }
}

void Stage::frame(const std::function<void(sf::RenderTarget&)>& draw) {
    sf::RenderTarget& target = screen_.begin(screenSize, {74, 122, 72});
    const sf::Vector2f world{sf::Vector2i{screenSize.width, screenSize.height} * zoomOut_};
    target.setView(sf::View{world / 2.F, world});
    draw(target);
    glFinish();
}

void Stage::frame(std::span<Extra> crowd, Batch& batch, const DrawOptions& options, Time step) {
    batch.clear();
    updateAndAdd(crowd, batch, options, step);
    frame([&batch](sf::RenderTarget& target) { target.draw(batch); });
}

}  // namespace celdye::bench
