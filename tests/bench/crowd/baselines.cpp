#include "tests/bench/crowd/baselines.hpp"

#include "importer/base/image/cuts.hpp"
#include "importer/base/image/image_file.hpp"
#include "runtime/scene/store/shelf_packer.hpp"
#include "runtime/support/rects.hpp"

#include <algorithm>

namespace celdye::bench {

BakedFrame bake(const Character& character) {
    const Picture whole = render(character);
    const Rect drawn = detail::drawnBounds(detail::toImage(whole), {0, 0, whole.width(), whole.height()});
    BakedFrame baked{Picture{{drawn.width, drawn.height}},
                     {character.canvas().x + drawn.x, character.canvas().y + drawn.y}};
    baked.picture.paste(whole, {-drawn.x, -drawn.y});
    return baked;
}

BakedCrowd::BakedCrowd(std::span<const Extra> crowd, bool wholeClips) {
    constexpr int side = 8192;
    detail::ShelfPacker packer{side};
    Picture page{{side, side}};
    const auto turnPage = [&] {
        Picture used{packer.size()};
        used.paste(page, {0, 0});
        textures_.push_back(detail::makeTexture(used.size()));
        detail::writeTexture(*textures_.back(), used.pixels(), {0, 0, used.width(), used.height()});
        packer = detail::ShelfPacker{side};
    };
    const auto add = [&](const Character& character) {
        const BakedFrame baked = bake(character);
        std::optional<Rect> area = packer.take(baked.picture.size());
        if (!area) {
            turnPage();
            area = packer.take(baked.picture.size());
        }
        page.paste(baked.picture, {area->x, area->y});
        places_.back().push_back({character.frame(), textures_.size(), *area, baked.corner});
    };

    for (const Extra& extra : crowd) {
        places_.emplace_back();
        Character posing = extra.character;
        if (wholeClips) posing.seek(Time{});
        const std::size_t frames = wholeClips ? posing.asset()->clip(posing.clip()).frames.size() : 1;
        for (std::size_t i = 0; i < frames; ++i) {
            add(posing);
            posing.update(posing.asset()->frameDuration(posing.frame()));
        }
    }
    turnPage();
}

const BakedCrowd::Place& BakedCrowd::placeOf(std::span<const Extra> crowd, std::size_t index) const {
    return *std::ranges::find(places_[index], crowd[index].character.frame(), &Place::frame);
}

void BakedCrowd::drawSprites(std::span<const Extra> crowd, sf::RenderTarget& target) const {
    sf::Sprite sprite{firstTexture()};
    for (std::size_t i = 0; i < crowd.size(); ++i) {
        const Place& place = placeOf(crowd, i);
        sprite.setTexture(*textures_[place.texture]);
        sprite.setTextureRect({{place.area.x, place.area.y}, {place.area.width, place.area.height}});
        sprite.setPosition(crowd[i].position + toSfml(detail::toVec2(place.corner)));
        target.draw(sprite);
    }
}

std::vector<sf::Vertex> BakedCrowd::quads(std::span<const Extra> crowd) const {
    require(textures_.size() == 1, "the prebuilt quads share one texture");
    std::vector<sf::Vertex> vertices;
    for (std::size_t i = 0; i < crowd.size(); ++i) {
        const Place& place = placeOf(crowd, i);
        const Box area = detail::toBox(place.area);
        for (const Vec2 corner : {Vec2{0, 0}, {1, 0}, {0, 1}, {0, 1}, {1, 0}, {1, 1}}) {
            const sf::Vector2f texel{corner.x * area.width, corner.y * area.height};
            sf::Vertex& vertex = vertices.emplace_back();
            vertex.position = crowd[i].position + toSfml(detail::toVec2(place.corner)) + texel;
            vertex.texCoords = sf::Vector2f{area.x, area.y} + texel;
        }
    }
    return vertices;
}

}  // namespace celdye::bench
