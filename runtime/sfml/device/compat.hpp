// All that the library needs and that differs between SFML 2 and SFML 3.
#pragma once

#include <celdye/geometry.hpp>

#include <SFML/Config.hpp>
#include <SFML/Graphics/Image.hpp>
#include <SFML/Graphics/Rect.hpp>
#include <SFML/Graphics/RenderWindow.hpp>
#include <SFML/Graphics/Texture.hpp>

#include <cstdint>

namespace celdye::detail {

[[nodiscard]] inline sf::Vector2u toUnsigned(int x, int y) {
    return {static_cast<unsigned>(x), static_cast<unsigned>(y)};
}

/// Whether the target takes what is drawn on it for linear light, and encodes that to sRGB.
[[nodiscard]] inline bool isSrgb(const sf::RenderTarget& target) {
#if SFML_VERSION_MAJOR >= 3 || SFML_VERSION_MINOR >= 6
    return target.isSrgb();
#else
    const auto* window = dynamic_cast<const sf::RenderWindow*>(&target);
    return window != nullptr && window->getSettings().sRgbCapable;
#endif
}

#if SFML_VERSION_MAJOR >= 3

/// For an `sf::Texture` or an `sf::RenderTexture`.
template <typename Surface>
[[nodiscard]] bool resize(Surface& surface, Size size) {
    return surface.resize(toUnsigned(size.width, size.height));
}

inline void update(sf::Texture& texture, const std::uint8_t* rgba, Rect area) {
    texture.update(rgba, toUnsigned(area.width, area.height), toUnsigned(area.x, area.y));
}

[[nodiscard]] inline sf::Image makeImage(Size size, const std::uint8_t* rgba) {
    return sf::Image{toUnsigned(size.width, size.height), rgba};
}

[[nodiscard]] inline Rect toRect(const sf::IntRect& rect) {
    return {rect.position.x, rect.position.y, rect.size.x, rect.size.y};
}

#else

template <typename Surface>
[[nodiscard]] bool resize(Surface& surface, Size size) {
    return surface.create(static_cast<unsigned>(size.width), static_cast<unsigned>(size.height));
}

inline void update(sf::Texture& texture, const std::uint8_t* rgba, Rect area) {
    const sf::Vector2u size = toUnsigned(area.width, area.height);
    const sf::Vector2u corner = toUnsigned(area.x, area.y);
    texture.update(rgba, size.x, size.y, corner.x, corner.y);
}

[[nodiscard]] inline sf::Image makeImage(Size size, const std::uint8_t* rgba) {
    sf::Image image;
    image.create(static_cast<unsigned>(size.width), static_cast<unsigned>(size.height), rgba);
    return image;
}

[[nodiscard]] inline Rect toRect(const sf::IntRect& rect) { return {rect.left, rect.top, rect.width, rect.height}; }

#endif

}  // namespace celdye::detail
