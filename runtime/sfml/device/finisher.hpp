#pragma once

#include "runtime/sfml/device/gl.hpp"

#include <SFML/Graphics/RenderTexture.hpp>

#include <array>
#include <vector>

namespace celdye::detail {

/// Layers lie on one another only by plain alpha blending of sRGB values, as they do in the artist's editor. So for
/// any other blend mode, or an sRGB target, they are drawn on a sheet first, and that goes onto the target as one.
class Finisher {
public:
    [[nodiscard]] static bool isNeeded(const sf::RenderTarget& target, const sf::BlendMode& mode);

    /// A sheet with the target's size and view, which is clear in and around `area` of the world.
    [[nodiscard]] sf::RenderTarget& begin(const sf::RenderTarget& target, Box area);
    /// Lays that area of the sheet on the target.
    void finish(sf::RenderTarget& target, const sf::BlendMode& mode);

private:
    std::vector<GlPtr<sf::RenderTexture>> sheets_;  ///< Of different sizes, the last used first.
    std::array<GlPtr<sf::Shader>, 2> shaders_;      ///< For plain targets and for sRGB ones.
    Box area_;
};

}  // namespace celdye::detail
