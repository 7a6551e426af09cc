#include "importer/aseprite/tilemap.hpp"

#include "runtime/support/limits.hpp"
#include "runtime/support/rects.hpp"

#include <algorithm>
#include <bit>
#include <limits>
#include <utility>

namespace celdye::detail::aseprite {
namespace {

struct TileMasks {
    std::uint32_t number = 0;
    std::uint32_t flipX = 0;
    std::uint32_t flipY = 0;
    std::uint32_t flipDiagonal = 0;
};

/// `place` is the tile's rectangle in `image`, and can reach outside it.
void drawTile(const Tileset& tileset, std::uint32_t tile, TileMasks masks, Rect place, Image& image) {
    const std::uint32_t number = (tile & masks.number) >> std::countr_zero(masks.number);
    if (std::cmp_greater_equal(number, tileset.tiles.size.height / place.height)) return;
    if (tile == 0 && tileset.zeroIsEmpty) return;

    const std::size_t pixelBytes = bytesPerPixel(image.format);
    const Rect area = intersection(place, Rect{0, 0, image.size.width, image.size.height});
    for (int y = area.y; y < area.bottom(); ++y) {
        for (int x = area.x; x < area.right(); ++x) {
            Point from{tile & masks.flipX ? place.right() - 1 - x : x - place.x,
                       tile & masks.flipY ? place.bottom() - 1 - y : y - place.y};
            if (tile & masks.flipDiagonal) std::swap(from.x, from.y);
            if (from.x >= place.width || from.y >= place.height) continue;
            std::copy_n(tileset.tiles.row(static_cast<int>(number) * place.height + from.y) + from.x * pixelBytes,
                        pixelBytes, &image.bytes[(areaOf({image.size.width, y}) + x) * pixelBytes]);
        }
    }
}

}  // namespace

Tileset readTileset(ByteReader reader, PixelDecoder& decoder) {
    constexpr std::uint32_t linksToFile = 1;
    constexpr std::uint32_t holdsTiles = 2;
    constexpr std::uint32_t zeroIsEmpty = 4;

    Tileset tileset{.number = reader.read<std::uint32_t>()};
    const auto flags = reader.read<std::uint32_t>();
    const std::uint64_t count = reader.read<std::uint32_t>();
    tileset.tileSize = {reader.read<std::uint16_t>(), reader.read<std::uint16_t>()};
    checkCanvas(tileset.tileSize);
    reader.take(16);
    tileset.name = readString(reader);
    tileset.zeroIsEmpty = (flags & zeroIsEmpty) != 0;
    tileset.external = (flags & holdsTiles) == 0;
    if (flags & linksToFile) reader.take(8);
    if (tileset.external || count == 0) return tileset;

    const std::uint64_t height = count * tileset.tileSize.height;
    checkLimit(height, std::numeric_limits<int>::max(), "rows of pixels in a tileset");
    const ByteSpan stream = reader.take(reader.read<std::uint32_t>());
    tileset.tiles = decoder.fromCompressed({tileset.tileSize.width, static_cast<int>(height)}, stream, false);
    return tileset;
}

DrawnTilemap drawTilemap(ByteReader reader, const Tileset& tileset, Point position, Size canvas,
                         PixelDecoder& decoder) {
    const Size grid{reader.read<std::uint16_t>(), reader.read<std::uint16_t>()};
    const int bits = reader.read<std::uint16_t>();
    const TileMasks masks{reader.read<std::uint32_t>(), reader.read<std::uint32_t>(), reader.read<std::uint32_t>(),
                          reader.read<std::uint32_t>()};
    reader.take(10);
    if ((bits != 8 && bits != 16 && bits != 32) || masks.number == 0) throw damaged("a tilemap has an unknown format");

    const Size tile = tileset.tileSize;
    const Rect whole{position.x, position.y, grid.width * tile.width, grid.height * tile.height};
    const Rect area = intersection(whole, Rect{0, 0, canvas.width, canvas.height});
    if (area.empty()) return {};

    const Bytes map =
        decoder.inflate(reader.take(reader.remaining()), std::uint64_t{1} * grid.width * grid.height * bits / 8);
    DrawnTilemap drawn{decoder.blank({area.width, area.height}), {area.x, area.y}};
    ByteReader tiles{map};
    for (int y = whole.y; y < area.bottom(); y += tile.height) {
        for (int x = whole.x; x < whole.right(); x += tile.width) {
            const std::uint32_t value = bits == 32   ? tiles.read<std::uint32_t>()
                                        : bits == 16 ? tiles.read<std::uint16_t>()
                                                     : tiles.read<std::uint8_t>();
            drawTile(tileset, value, masks, {x - area.x, y - area.y, tile.width, tile.height}, drawn.image);
        }
    }
    return drawn;
}

}  // namespace celdye::detail::aseprite
