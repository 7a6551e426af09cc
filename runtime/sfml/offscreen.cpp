#include "runtime/sfml/offscreen.hpp"

#include <celdye/sfml/convert.hpp>

#include "runtime/color/blend.hpp"
#include "runtime/draw/render.hpp"
#include "runtime/sfml/device/compat.hpp"
#include "runtime/support/rects.hpp"
#include "runtime/support/text.hpp"

namespace celdye {

sf::Texture toTexture(const Picture& picture) {
    if (!hasDisplay()) throw Error("a texture needs a display");
    if (picture.pixels().empty()) return toTexture(Picture{{1, 1}});
    sf::Texture texture;
    if (!detail::resize(texture, picture.size())) throw Error("the picture is too large for a texture");
    texture.update(reinterpret_cast<const std::uint8_t*>(picture.pixels().data()));
    return texture;
}

}  // namespace celdye

namespace celdye::detail {

Picture Offscreen::render(const Character& character, const RenderOptions& options) {
    const Viewport viewport = viewportFor(character, options);
    batch_.scene().clear(toBox(viewport.area));
    batch_.setLighting(options.lighting);
    batch_.add(character, sf::Vector2f{}, drawOptionsFor(options));
    begin(viewport.size, options.background).draw(batch_, toSfml(viewport.toPixels));
    return finish();
}

sf::RenderTarget& Offscreen::begin(Size size, Color background) {
    if (target_->getSize() != toUnsigned(size.width, size.height) && !resize(*target_, size))
        throw Error(concat("the GPU cannot draw a picture of ", size.width, "x", size.height), "Draw it on the CPU.");
    target_->setView(target_->getDefaultView());
    target_->clear(toSfml(premultiplied(background)));
    return *target_;
}

Picture Offscreen::finish() {
    target_->display();
    const sf::Image image = target_->getTexture().copyToImage();
    Picture picture{{static_cast<int>(image.getSize().x), static_cast<int>(image.getSize().y)}};
    const std::uint8_t* texel = image.getPixelsPtr();
    for (Color& pixel : picture.pixels()) {
        pixel = unpremultiplied({texel[0], texel[1], texel[2], texel[3]});
        texel += 4;
    }
    return picture;
}

}  // namespace celdye::detail

celdye::Picture celdye::renderOnGpu(const Character& character, const RenderOptions& options) {
    return detail::Offscreen{}.render(character, options);
}
