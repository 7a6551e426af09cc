#pragma once

#include <celdye/character.hpp>
#include <celdye/sfml/renderer.hpp>

#include <SFML/Graphics/Color.hpp>
#include <SFML/Graphics/Drawable.hpp>
#include <SFML/Graphics/Rect.hpp>
#include <SFML/Graphics/RenderStates.hpp>
#include <SFML/Graphics/Transformable.hpp>

#include <memory>
#include <optional>

namespace celdye {

/// A character that can be placed and drawn like an `sf::Sprite`, in a draw call of its own. For many, use a `Batch`.
class Sprite : public Character, public sf::Drawable, public sf::Transformable {
public:
    /// It starts in the asset's default look, or in the one given. Sprites of one renderer share its textures.
    explicit Sprite(const AssetPtr& asset, std::shared_ptr<Renderer> renderer = Renderer::shared());
    explicit Sprite(Look look, std::shared_ptr<Renderer> renderer = Renderer::shared());

    /// Multiplies its colours. With less than full alpha, the character fades as one.
    void setColor(sf::Color color) noexcept { color_ = color; }
    [[nodiscard]] sf::Color getColor() const noexcept { return color_; }

    /// The box around all that is drawn now: in the sprite's own space, and in the world.
    [[nodiscard]] sf::FloatRect getLocalBounds() const;
    [[nodiscard]] sf::FloatRect getGlobalBounds() const;

    /// These are the `Character` queries, in the world that the sprite's own transform puts it in.
    [[nodiscard]] Box bounds() const;
    /// Given a transform, it is `Character::bounds` itself: that takes the place of the sprite's own.
    [[nodiscard]] Box bounds(const Matrix& transform) const { return Character::bounds(transform); }
    [[nodiscard]] std::optional<Hit> contains(sf::Vector2f point) const;
    [[nodiscard]] std::optional<SlicePose> slice(Ref<Slice> slice, std::string_view channel = {}) const;
    [[nodiscard]] std::optional<MarkerPose> marker(Ref<Layer> layer) const;
    /// As `Character::at`, with the sprite's transform as it is now.
    [[nodiscard]] Sprite at(const Event& event) const;

private:
    void draw(sf::RenderTarget& target, sf::RenderStates states) const override;

    std::shared_ptr<Renderer> renderer_;
    sf::Color color_{255, 255, 255};
};

}  // namespace celdye
