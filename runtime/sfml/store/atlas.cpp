#include "runtime/sfml/store/atlas.hpp"

#include "runtime/color/blend.hpp"
#include "runtime/support/rects.hpp"

#include <algorithm>

namespace celdye::detail {
namespace {

/// One texel around each piece keeps its neighbours out, whichever filter reads it.
constexpr int gutter = 1;

std::size_t bytesOfArea(Rect area) { return areaOf({area.width, area.height}) * sizeof(Color); }

Color pageTexel(const Image& image, int x, int y) {
    const std::uint8_t* texel = image.row(y) + x * bytesPerPixel(image.format);
    if (image.format == PixelFormat::Indexed) return {texel[0], 0, 0, texel[1]};
    return premultiplied({texel[0], texel[1], texel[2], texel[3]});
}

}  // namespace

Tile Atlas::takeSpace(Size size, bool smooth) {
    Tile tile;
    for (;; ++tile.page) {
        if (tile.page == pages_.size()) pages_.push_back({ShelfPacker{pageSize_}});
        Page& page = pages_[tile.page];
        if (page.packer.empty()) page.smooth = smooth;
        if (page.smooth != smooth) continue;
        if (const std::optional<Rect> taken = page.packer.take(size)) {
            tile.taken = *taken;
            usedBytes_ += bytesOfArea(*taken);
            return tile;
        }
    }
}

Tile Atlas::addPiece(const Image& image, Rect piece) {
    const Rect copied{piece.x - gutter, piece.y - gutter, piece.width + 2 * gutter, piece.height + 2 * gutter};
    Tile tile = takeSpace({copied.width, copied.height}, image.smooth);
    tile.source = toBox(piece);
    tile.at = toVec2({tile.taken.x + gutter, tile.taken.y + gutter});
    tile.direct = image.format == PixelFormat::Direct;

    Picture pixels{{copied.width, copied.height}};
    const Rect inside = intersection(copied, Rect{0, 0, image.size.width, image.size.height});
    for (int y = inside.y; y < inside.bottom(); ++y)
        for (int x = inside.x; x < inside.right(); ++x) pixels.at(x - copied.x, y - copied.y) = pageTexel(image, x, y);
    uploads_.push_back({tile.page, tile.taken, std::move(pixels)});
    return tile;
}

Tiles Atlas::add(const Image& image) {
    const int fringe = image.smooth ? 1 : 0;
    const Rect whole{-fringe, -fringe, image.size.width + 2 * fringe, image.size.height + 2 * fringe};
    const int step = pageSize_ - 2 * gutter;
    Tiles tiles;
    for (int y = whole.y; y < whole.bottom(); y += step)
        for (int x = whole.x; x < whole.right(); x += step)
            tiles.push_back(addPiece(image, intersection(whole, Rect{x, y, step, step})));
    return tiles;
}

void Atlas::remove(const Tiles& tiles) {
    for (const Tile& tile : tiles) {
        ShelfPacker& packer = pages_[tile.page].packer;
        packer.giveBack(tile.taken);
        usedBytes_ -= bytesOfArea(tile.taken);
        if (!packer.empty()) continue;
        packer = ShelfPacker{pageSize_};
        std::erase_if(uploads_, [&](const Upload& upload) { return upload.page == tile.page; });
    }
}

void Atlas::upload() {
    for (Page& page : pages_) {
        const Size size = page.packer.size();
        const sf::Vector2u old = page.texture ? page.texture->getSize() : sf::Vector2u{};
        const Size oldSize{static_cast<int>(old.x), static_cast<int>(old.y)};
        if (page.packer.empty()) {
            page.texture.reset();
        } else if (oldSize != size) {
            GlPtr<sf::Texture> resized = makeTexture(size);
            // A page that is smaller than its texture has been emptied since, so it has nothing to keep.
            if (page.texture && oldSize.width <= size.width && oldSize.height <= size.height)
                resized->update(*page.texture);
            page.texture = std::move(resized);
        }
        if (page.texture) page.texture->setSmooth(page.smooth);
    }
    for (const Upload& upload : uploads_)
        writeTexture(*pages_[upload.page].texture, upload.pixels.pixels(), upload.area);
    uploads_.clear();
}

std::size_t Atlas::pageCount() const noexcept {
    return static_cast<std::size_t>(
        std::ranges::count_if(pages_, [](const Page& page) { return !page.packer.empty(); }));
}

std::size_t Atlas::textureBytes() const noexcept {
    std::size_t bytes = 0;
    for (const Page& page : pages_)
        if (!page.packer.empty()) bytes += areaOf(page.packer.size()) * sizeof(Color);
    return bytes;
}

std::size_t bytesOf(const Tiles& tiles) noexcept {
    std::size_t bytes = 0;
    for (const Tile& tile : tiles) bytes += bytesOfArea(tile.taken);
    return bytes;
}

}  // namespace celdye::detail
