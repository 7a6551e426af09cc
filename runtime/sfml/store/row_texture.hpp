#pragma once

#include "runtime/sfml/device/gl.hpp"

#include <cstdint>
#include <span>
#include <vector>

namespace celdye::detail {

/// The texture of palette rows that the rows shader reads. Rows are as wide as the longest palette yet, and lie side
/// by side, since there can be more of them than a texture is high. Only `bindTo` touches OpenGL.
class RowTexture {
public:
    /// What the texture coordinates can name.
    static constexpr std::uint32_t mostRows = 512 * 512;

    /// What a quad adds to its texture coordinates to name a row.
    [[nodiscard]] static constexpr Vec2 coordinatesOf(std::uint32_t row) noexcept {
        const std::uint32_t line = row / 512;
        return {static_cast<float>(row % 512 * 8192), static_cast<float>(line * 8192)};
    }
    static constexpr float directFlag = 4096;

    /// At most 256 colours.
    void write(std::uint32_t row, std::span<const Color> colors);

    /// Uploads the lines that have changed, and sets the shader's uniforms.
    void bindTo(sf::Shader& shader);

    [[nodiscard]] std::size_t bytes() const noexcept { return texels_.size() * sizeof(Color); }

private:
    static constexpr std::size_t width = 4096;

    [[nodiscard]] std::size_t startOf(std::size_t row) const noexcept;
    void widen(std::size_t stride);

    std::size_t stride_ = 16;
    std::size_t rowCount_ = 0;
    std::vector<Color> texels_;
    std::vector<bool> changedLines_;
    GlPtr<sf::Texture> texture_;
};

}  // namespace celdye::detail
