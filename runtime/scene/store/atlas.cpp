#include "runtime/scene/store/atlas.hpp"

#include "runtime/color/blend.hpp"
#include "runtime/support/rects.hpp"

#include <algorithm>
#include <cstring>
#include <utility>

namespace celdye::detail {
namespace {

/// One texel around each piece keeps its neighbours out, whichever filter reads it.
constexpr int gutter = 1;

Rect withGutter(Rect area) {
    return {area.x - gutter, area.y - gutter, area.width + 2 * gutter, area.height + 2 * gutter};
}

Rect takenBy(const Tile& tile) { return withGutter({tile.x, tile.y, tile.width, tile.height}); }

int channelsOf(TextureNumber texture) { return texture == flatsTexture ? 1 : 4; }

std::size_t bytesOfArea(TextureNumber texture, Rect area) {
    return areaOf({area.width, area.height}) * channelsOf(texture);
}

std::uint64_t placeKey(TextureNumber texture, Rect area) {
    return std::uint64_t{texture} << 32 | static_cast<std::uint32_t>(area.y << 16 | area.x);
}

Color pageTexel(const Image& image, int x, int y) {
    const std::uint8_t* texel = image.row(y) + x * bytesPerPixel(image.format);
    if (image.format == PixelFormat::Indexed) return {texel[0], 0, 0, texel[1]};
    return premultiplied({texel[0], texel[1], texel[2], texel[3]});
}

}  // namespace

Tile Atlas::fill(TextureNumber texture, Rect taken, std::vector<std::uint8_t> pixels) {
    usedBytes_ += bytesOfArea(texture, taken);
    waiting_[placeKey(texture, taken)] = {.texture = texture, .area = taken, .pixels = std::move(pixels)};
    const auto narrow = [](int number) { return static_cast<std::uint16_t>(number); };
    return {{},
            narrow(taken.x + gutter),
            narrow(taken.y + gutter),
            narrow(taken.width - 2 * gutter),
            narrow(taken.height - 2 * gutter),
            texture};
}

Tile Atlas::addPiece(const Image& image, Rect piece) {
    const Rect copied = withGutter(piece);
    std::vector<std::uint8_t> pixels(areaOf({copied.width, copied.height}) * sizeof(Color));
    const Rect inside = intersection(copied, Rect{0, 0, image.size.width, image.size.height});
    for (int y = inside.y; y < inside.bottom(); ++y) {
        for (int x = inside.x; x < inside.right(); ++x) {
            const Color texel = pageTexel(image, x, y);
            std::memcpy(&pixels[((y - copied.y) * copied.width + x - copied.x) * sizeof texel], &texel, sizeof texel);
        }
    }

    for (TextureNumber texture = flatsTexture + 1;; ++texture) {
        if (texture - flatsTexture == pages_.size()) pages_.push_back({ShelfPacker{pageSize_}});
        Page& page = pageOf(texture);
        if (page.packer.empty()) page.smooth = image.smooth;
        if (page.smooth != image.smooth) continue;
        if (const std::optional<Rect> taken = page.packer.take({copied.width, copied.height})) {
            Tile tile = fill(texture, *taken, std::move(pixels));
            tile.corner = toVec2({piece.x, piece.y});
            if (image.format == PixelFormat::Direct) tile.source = Instance::Source::Direct;
            return tile;
        }
    }
}

Tiles Atlas::add(const Image& image) {
    const int fringe = image.smooth ? 1 : 0;
    const Rect whole{-fringe, -fringe, image.size.width + 2 * fringe, image.size.height + 2 * fringe};
    const int step = pageSize_ - 2 * gutter;
    Tiles tiles;
    for (int y = whole.y; y < whole.bottom(); y += step)
        for (int x = whole.x; x < whole.right(); x += step)
            tiles.add(addPiece(image, intersection(whole, Rect{x, y, step, step})));
    return tiles;
}

std::optional<Tile> Atlas::tryAdd(Flat& flat, Instance::Source source, bool roomy) {
    ShelfPacker& packer = pageOf(flatsTexture).packer;
    packer.setLimit(roomy ? 2 * pageSize_ : pageSize_);
    const std::optional<Rect> taken = packer.take({flat.area.width, flat.area.height});
    if (!taken) return std::nullopt;
    Tile tile = fill(flatsTexture, *taken, std::move(flat.inks));
    tile.corner = {gutter, gutter};
    tile.source = source;
    return tile;
}

void Atlas::remove(const Tiles& tiles) {
    for (const Tile& tile : tiles) {
        ShelfPacker& packer = pageOf(tile.texture).packer;
        packer.giveBack(takenBy(tile));
        usedBytes_ -= bytesOfArea(tile.texture, takenBy(tile));
        waiting_.erase(placeKey(tile.texture, takenBy(tile)));
        if (!withSurfaces_.empty() && withSurfaces_.erase(placeKey(tile.texture, takenBy(tile))) != 0)
            waitingSurfaces_.erase(placeKey(tile.texture, takenBy(tile)));
        if (packer.empty()) packer = ShelfPacker{pageSize_};
    }
}

void Atlas::addSurface(const Tiles& tiles, Size size, std::span<const Facet> surface) {
    for (const Tile& tile : tiles) {
        const Rect taken = takenBy(tile);
        const Point first{static_cast<int>(tile.corner.x) - gutter, static_cast<int>(tile.corner.y) - gutter};
        std::vector<std::uint8_t> pixels(areaOf({taken.width, taken.height}) * sizeof(Color));
        std::uint8_t* pixel = pixels.data();
        for (int y = first.y; y < first.y + taken.height; ++y) {
            const Facet* row = &surface[areaOf({size.width, std::clamp(y, 0, size.height - 1)})];
            for (int x = first.x; x < first.x + taken.width; ++x, pixel += sizeof(Color))
                std::memcpy(pixel, row + std::clamp(x, 0, size.width - 1), sizeof(Facet));
        }
        withSurfaces_.insert(placeKey(tile.texture, taken));
        waitingSurfaces_[placeKey(tile.texture, taken)] = {
            .texture = tile.texture, .area = taken, .pixels = std::move(pixels), .surface = true};
    }
}

bool Atlas::hasSurface(const Tiles& tiles) const {
    return tiles.empty() || withSurfaces_.contains(placeKey(tiles[0].texture, takenBy(tiles[0])));
}

void Atlas::takeSurfaces(std::vector<Upload>& uploads) {
    for (auto& [place, upload] : waitingSurfaces_) {
        Page& page = pageOf(upload.texture);
        upload.size = page.twin = page.packer.size();
        uploads.push_back(std::move(upload));
    }
    waitingSurfaces_.clear();
    for (TextureNumber texture = flatsTexture; texture - flatsTexture < pages_.size(); ++texture) {
        Page& page = pageOf(texture);
        const Size size = page.packer.empty() ? Size{} : page.packer.size();
        if (page.twin != Size{} && std::exchange(page.twin, size) != size)
            uploads.push_back({.texture = texture, .size = size, .surface = true});
    }
}

void Atlas::takeUploads(std::vector<Upload>& uploads) {
    takeSurfaces(uploads);
    for (TextureNumber texture = flatsTexture; texture - flatsTexture < pages_.size(); ++texture)
        if (pageOf(texture).packer.empty() && std::exchange(pageOf(texture).uploaded, false))
            uploads.push_back({.texture = texture});
    if (waiting_.empty()) return;

    uploads.reserve(uploads.size() + waiting_.size());
    for (auto& [place, upload] : waiting_) {
        Page& page = pageOf(upload.texture);
        page.uploaded = true;
        upload.size = page.packer.size();
        upload.channels = channelsOf(upload.texture);
        upload.smooth = page.smooth;
        uploads.push_back(std::move(upload));
    }
    waiting_.clear();
}

std::size_t Atlas::pageCount() const noexcept {
    return static_cast<std::size_t>(
        std::count_if(pages_.begin() + 1, pages_.end(), [](const Page& page) { return !page.packer.empty(); }));
}

std::size_t Atlas::textureBytes() const noexcept {
    std::size_t bytes = 0;
    for (TextureNumber i = 0; i < pages_.size(); ++i)
        if (!pages_[i].packer.empty()) bytes += areaOf(pages_[i].packer.size()) * channelsOf(flatsTexture + i);
    for (const Page& page : pages_) bytes += areaOf(page.twin) * sizeof(Color);
    return bytes;
}

std::size_t bytesOf(const Tiles& tiles) noexcept {
    std::size_t bytes = 0;
    for (const Tile& tile : tiles) bytes += bytesOfArea(tile.texture, takenBy(tile));
    return bytes;
}

}  // namespace celdye::detail
