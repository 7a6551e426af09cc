#include <celdye/sfml/sprite.hpp>

#include <celdye/sfml/convert.hpp>

#include "runtime/sfml/renderer_data.hpp"

namespace celdye {

Sprite::Sprite(const AssetPtr& asset, std::shared_ptr<Renderer> renderer) : Sprite(Look{asset}, std::move(renderer)) {}

Sprite::Sprite(Look look, std::shared_ptr<Renderer> renderer)
    : Character(std::move(look)), renderer_(renderer ? std::move(renderer) : Renderer::shared()) {}

sf::FloatRect Sprite::getLocalBounds() const { return toSfml(Character::bounds()); }

sf::FloatRect Sprite::getGlobalBounds() const { return toSfml(bounds()); }

Box Sprite::bounds() const { return Character::bounds(fromSfml(getTransform())); }

std::optional<Hit> Sprite::contains(sf::Vector2f point) const {
    return Character::contains(fromSfml(point), fromSfml(getTransform()));
}

std::optional<SlicePose> Sprite::slice(Ref<Slice> slice, std::string_view channel) const {
    return Character::slice(slice, fromSfml(getTransform()), channel);
}

std::optional<MarkerPose> Sprite::marker(Ref<Layer> layer) const {
    return Character::marker(layer, fromSfml(getTransform()));
}

Sprite Sprite::at(const Event& event) const {
    Sprite then = *this;
    static_cast<Character&>(then) = Character::at(event);
    return then;
}

void Sprite::draw(sf::RenderTarget& target, sf::RenderStates states) const {
    detail::BatchData& batch = renderer_->data().spriteBatch;
    // Emptied first in case the last draw threw. Afterwards it takes two frames to let go of all that it held.
    batch.scene.clear();
    batch.scene.add(*this, fromSfml(getTransform()), {.tint = fromSfml(color_)});
    batch.draw(target, states, -Scene::lastKey, Scene::lastKey);
    batch.scene.clear();
    batch.scene.clear();
}

}  // namespace celdye
