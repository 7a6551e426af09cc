#include "tools/studio/panels/lamp.hpp"

#include <celdye/sfml/convert.hpp>

#include <algorithm>

namespace celdye::studio {

void Lamp::draw(sf::RenderTarget& target, const Character& character, const Matrix& toScreen,
                std::optional<Vec2> pointer, Lighting::Mode mode) {
    const Rect canvas = character.canvas();
    if (const std::optional<Matrix> toArt = toScreen.inverse(); pointer && toArt) place_ = toArt->apply(*pointer);
    const auto side = static_cast<float>(std::max(canvas.width, canvas.height));
    const Light lamp{
        .position = place_.value_or(Vec2{-side / 4, -side * 3 / 4}), .radius = 2 * side, .height = side / 3};
    batch_.clear();
    batch_.setLighting(Lighting{{70, 74, 100}, {lamp}, mode});
    batch_.add(character, sf::Vector2f{});
    target.draw(batch_, toSfml(toScreen));
}

}  // namespace celdye::studio
