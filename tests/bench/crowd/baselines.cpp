#include "tests/bench/crowd/baselines.hpp"

#include "runtime/scene/store/shelf_packer.hpp"
#include "runtime/support/rects.hpp"

namespace celdye::bench {
namespace {

std::vector<std::vector<Color>> palettesOf(std::span<const Extra> crowd) {
    std::vector<std::vector<Color>> palettes;
    for (const Extra& extra : crowd) palettes.push_back(extra.character.look().palette());
    return palettes;
}

}  // namespace

OwnCode::OwnCode(std::span<const Extra> crowd) : shader_(PaletteShader::Technique::Uniforms, palettesOf(crowd)) {
    const std::vector<detail::Image>& images = heroAsset()->data().art.images;
    detail::ShelfPacker packer{4096};
    for (const detail::Image& image : images) places_.push_back(packer.take(image.size).value());
    Picture sheet{packer.size()};
    for (std::size_t i = 0; i < images.size(); ++i)
        for (int y = 0; y < places_[i].height; ++y)
            for (int x = 0; x < places_[i].width; ++x)
                sheet.at(places_[i].x + x, places_[i].y + y) = {images[i].row(y)[2 * x], 0, 0,
                                                                images[i].row(y)[2 * x + 1]};
    texture_ = detail::makeTexture(sheet.size());
    detail::writeTexture(*texture_, sheet.pixels(), {0, 0, sheet.width(), sheet.height()});
}

sf::IntRect OwnCode::placeOf(const detail::DrawItem& quad) const {
    const Rect place = places_[quad.imageId.index()];
    return {{place.x, place.y}, {place.width, place.height}};
}

void OwnCode::drawSprites(std::span<const Extra> crowd, sf::RenderTarget& target) {
    sf::Sprite sprite{*texture_};
    for (std::size_t i = 0; i < crowd.size(); ++i) {
        const sf::RenderStates states = shader_.select(sprite, i);
        for (const detail::DrawItem& quad : planner_.plan(crowd[i].character)) {
            sprite.setTextureRect(placeOf(quad));
            sprite.setPosition(crowd[i].position + sf::Vector2f{quad.matrix.tx, quad.matrix.ty});
            sprite.setScale({quad.matrix.a, 1});
            sprite.setColor({255, 255, 255, quad.opacity});
            target.draw(sprite, states);
        }
    }
}

std::vector<sf::Vertex> OwnCode::quads(std::span<const Extra> crowd) {
    std::vector<sf::Vertex> vertices;
    for (const Extra& extra : crowd) {
        for (const detail::DrawItem& quad : planner_.plan(extra.character)) {
            const Box place = detail::toBox(places_[quad.imageId.index()]);
            for (const Vec2 corner : {Vec2{0, 0}, {1, 0}, {0, 1}, {0, 1}, {1, 0}, {1, 1}}) {
                const Vec2 texel{corner.x * place.width, corner.y * place.height};
                vertices.push_back({extra.position + toSfml(quad.matrix.apply(texel)),
                                    sf::Color::White,
                                    {place.x + texel.x, place.y + texel.y}});
            }
        }
    }
    return vertices;
}

}  // namespace celdye::bench
