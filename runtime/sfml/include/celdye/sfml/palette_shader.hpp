#pragma once

#include <celdye/picture.hpp>

#include <SFML/Graphics/Image.hpp>
#include <SFML/Graphics/RenderStates.hpp>
#include <SFML/Graphics/Sprite.hpp>

#include <cstddef>
#include <cstdint>
#include <memory>
#include <span>
#include <vector>

namespace celdye {

/// The picture with each pixel's place in `palette` in red, and its own alpha in alpha: what palette shaders read.
/// Colours match on RGB. Throws `Error` for one that the palette lacks.
[[nodiscard]] sf::Image indexImage(const Picture& picture, std::span<const Color> palette);

/// Recolours a plain `sf::Sprite` whose texture is an index image, with no smoothing. It needs a display.
class PaletteShader {
public:
    /// Where the shader looks colours up.
    enum class Technique : std::uint8_t {
        Texture,   ///< A small texture for each palette. Changing palette changes texture.
        Uniforms,  ///< A uniform array. Changing palette uploads it again.
        Rows,      ///< Rows of one texture, named by each quad, so that palettes can share a draw call.
    };

    /// Each palette has at most 256 colours.
    PaletteShader(Technique technique, std::span<const std::vector<Color>> palettes);
    PaletteShader(PaletteShader&& other) noexcept;
    PaletteShader& operator=(PaletteShader&& other) noexcept;
    ~PaletteShader();

    /// Like `sf::Texture::setSrgb`, for drawing on an sRGB target. States that were selected before are void.
    void setSrgb(bool srgb);

    /// The states to draw `sprite` with next, in that palette. `Rows` writes the row into the sprite's texture
    /// rectangle, which must lie between -8,192 and 24,575.
    [[nodiscard]] sf::RenderStates select(sf::Sprite& sprite, std::size_t palette);

private:
    struct Data;
    std::unique_ptr<Data> data_;
};

}  // namespace celdye
