#include <celdye/sfml/batch.hpp>

#include <celdye/sfml/convert.hpp>
#include <celdye/sfml/sprite.hpp>

#include "runtime/character/placement.hpp"
#include "runtime/sfml/renderer_data.hpp"

namespace celdye {

void Batch::Range::draw(sf::RenderTarget& target, sf::RenderStates states) const {
    batch_->draw(target, states, from_, to_);
}

Batch::Batch() : Batch(Renderer::shared()) {}

Batch::Batch(std::shared_ptr<Renderer> renderer)
    : renderer_(renderer ? std::move(renderer) : Renderer::shared()),
      data_(std::make_unique<detail::BatchData>(renderer_->data())) {}

Batch::Batch(Batch&& other) noexcept = default;

Batch& Batch::operator=(Batch&& other) noexcept = default;

Batch::~Batch() = default;

void Batch::clear() {
    data_->scene.clear();
    data_->drawCalls = 0;
}

void Batch::clear(const sf::View& view) {
    data_->scene.clear(fromSfml(view.getInverseTransform()).applyToBox({-1, -1, 2, 2}));
    data_->drawCalls = 0;
}

void Batch::add(const Character& character, sf::Vector2f position, const DrawOptions& options) {
    data_->scene.add(character, Matrix::translation(fromSfml(position)), options);
}

void Batch::add(const Character& character, const sf::Transform& transform, const DrawOptions& options) {
    data_->scene.add(character, fromSfml(transform), options);
}

void Batch::add(const Sprite& sprite, const DrawOptions& options) {
    DrawOptions tinted = options;
    tinted.tint = detail::transformColor(options.tint, detail::tintedBy(fromSfml(sprite.getColor())));
    add(sprite, sprite.getTransform(), tinted);
}

void Batch::add(const Tilemap& map, sf::Vector2f position, const MapOptions& options) {
    data_->scene.add(map, Matrix::translation(fromSfml(position)), options);
}

void Batch::add(const Tilemap& map, const sf::Transform& transform, const MapOptions& options) {
    data_->scene.add(map, fromSfml(transform), options);
}

Batch::Range Batch::range(float from, float to) const& noexcept { return {*data_, from, to}; }

void Batch::setSortByY(bool sortByY) noexcept { data_->scene.setSortByY(sortByY); }

void Batch::setGrade(Grade grade) noexcept { data_->scene.setGrade(std::move(grade)); }

void Batch::setGroundLayers(std::vector<std::string> paths) { data_->scene.setGroundLayers(std::move(paths)); }

void Batch::setLighting(const std::optional<Lighting>& lighting) { data_->scene.setLighting(lighting); }

void Batch::setShading(std::optional<Shading> shading) noexcept {
    data_->scene.setLayersKeptApart(shading.has_value());
    data_->shading = std::move(shading);
}

void Batch::setPartCount(std::size_t count) {
    data_->scene.setPartCount(count);
    data_->drawCalls = 0;
}

Batch::Stats Batch::stats() const noexcept { return {data_->scene.size(), data_->drawCalls}; }

Scene& Batch::scene() noexcept { return data_->scene; }

void Batch::draw(sf::RenderTarget& target, sf::RenderStates states) const {
    data_->draw(target, states, -lastKey, lastKey);
}

}  // namespace celdye
