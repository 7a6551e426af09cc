#pragma once

#include <celdye/render.hpp>
#include <celdye/sfml/batch.hpp>

#include "runtime/sfml/device/gl.hpp"

#include <SFML/Graphics/RenderTexture.hpp>

namespace celdye::detail {

/// Draws to a texture, and reads the pixels back. Throws `Error` if there is no display.
class Offscreen {
public:
    Offscreen() : target_(makeGl<sf::RenderTexture>()) {}

    /// As `celdye::render`, but through a `Batch` and the shaders.
    [[nodiscard]] Picture render(const Character& character, const RenderOptions& options = {});

    /// A cleared target whose view is its pixels.
    sf::RenderTarget& begin(Size size, Color background = transparent);
    /// What has been drawn since, with straight alpha.
    [[nodiscard]] Picture finish();

private:
    GlPtr<sf::RenderTexture> target_;
    Batch batch_;
};

}  // namespace celdye::detail
