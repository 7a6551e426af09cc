#pragma once

#include "runtime/draw/planner.hpp"
#include "tests/bench/crowd/stage.hpp"

#include <vector>

namespace celdye::bench {

/// The hero drawn without a `Batch`: all its images on one index texture, as a game's own code would keep them.
class OwnCode {
public:
    explicit OwnCode(std::span<const Extra> crowd);

    /// An `sf::Sprite` for each layer, with the palette set as a uniform array once for each character.
    void drawSprites(std::span<const Extra> crowd, sf::RenderTarget& target);

    /// The crowd's quads as it is now.
    [[nodiscard]] std::vector<sf::Vertex> quads(std::span<const Extra> crowd);
    [[nodiscard]] const sf::Texture& texture() const noexcept { return *texture_; }

private:
    [[nodiscard]] sf::IntRect placeOf(const detail::DrawItem& quad) const;

    detail::GlPtr<sf::Texture> texture_;
    std::vector<Rect> places_;
    PaletteShader shader_;
    detail::Planner planner_;
};

}  // namespace celdye::bench
