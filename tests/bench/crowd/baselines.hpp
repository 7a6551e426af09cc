// What a programmer would do without a batch: bake each character's frames, trimmed, into atlases that all share.
#pragma once

#include "tests/bench/crowd/stage.hpp"

#include <vector>

namespace celdye::bench {

/// A character as it is now, trimmed to its pixels.
struct BakedFrame {
    Picture picture;
    Point corner;  ///< From the character's position.
};

[[nodiscard]] BakedFrame bake(const Character& character);

class BakedCrowd {
public:
    /// Bakes every frame of each character's clip, or only the one that it shows.
    BakedCrowd(std::span<const Extra> crowd, bool wholeClips);

    /// An `sf::Sprite` for each character.
    void drawSprites(std::span<const Extra> crowd, sf::RenderTarget& target) const;

    /// A quad for each character, all on `firstTexture`.
    [[nodiscard]] std::vector<sf::Vertex> quads(std::span<const Extra> crowd) const;
    [[nodiscard]] const sf::Texture& firstTexture() const noexcept { return *textures_.front(); }

private:
    struct Place {
        int frame = 0;
        std::size_t texture = 0;
        Rect area;
        Point corner;
    };

    [[nodiscard]] const Place& placeOf(std::span<const Extra> crowd, std::size_t index) const;

    std::vector<std::vector<Place>> places_;  ///< By character.
    std::vector<detail::GlPtr<sf::Texture>> textures_;
};

}  // namespace celdye::bench
