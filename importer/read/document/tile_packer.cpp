#include "importer/read/document/tile_packer.hpp"

#include "importer/base/image/cuts.hpp"
#include "runtime/support/limits.hpp"
#include "runtime/support/rects.hpp"

#include <algorithm>
#include <cmath>

namespace celdye::detail {
namespace {

constexpr int tileBorder = 1;

/// Copies a tile to `place`, with its edge pixels repeated around that.
void pasteWithBorder(const Image& tile, Rect place, Image& sheet) {
    const std::size_t stride = bytesPerPixel(sheet.format);
    if (!tile.surface.empty()) sheet.surface.resize(areaOf(sheet.size));
    for (int y = -tileBorder; y < place.height + tileBorder; ++y) {
        for (int x = -tileBorder; x < place.width + tileBorder; ++x) {
            const std::size_t from =
                areaOf({place.width, std::clamp(y, 0, place.height - 1)}) + std::clamp(x, 0, place.width - 1);
            const std::size_t to = areaOf({sheet.size.width, place.y + y}) + (place.x + x);
            std::copy_n(&tile.bytes[from * stride], stride, &sheet.bytes[to * stride]);
            if (!tile.surface.empty()) sheet.surface[to] = tile.surface[from];
        }
    }
}

}  // namespace

std::uint32_t TilePacker::addTileset(Tileset tileset, std::uint64_t count) {
    const std::size_t first = sheet_.places.size();
    checkLimit(first - 1 + count, maxTiles, "tiles in one file");
    checkLimit(document_.tilesets.size() + 1, maxCount, "tilesets");
    tileset.tiles.resize(count);
    sheet_.places.resize(first + count);
    sheet_.tilesets.emplace_back(document_.tilesets.size());
    document_.tilesets.push_back(std::move(tileset));
    return static_cast<std::uint32_t>(first);
}

void TilePacker::draw(std::uint32_t number, const DecodedImage& source, Rect area, Point offset) {
    sheet_.places[number].offset = offset;
    sources_.push_back({&source, area, number});
}

Size TilePacker::layOut() {
    std::ranges::stable_sort(sources_, std::greater{}, [](const Source& it) { return it.area.height; });
    double pixels = 0;
    Size size{1, 1};
    for (const Source& source : sources_) {
        pixels +=
            static_cast<double>(areaOf({source.area.width + 2 * tileBorder, source.area.height + 2 * tileBorder}));
        size.width = std::max(size.width, source.area.width + 2 * tileBorder);
    }
    size.width = std::max(size.width, static_cast<int>(std::sqrt(pixels)));

    Point pen;
    for (const Source& source : sources_) {
        const auto [x, y, width, height] = source.area;
        if (pen.x + width + 2 * tileBorder > size.width) pen = {0, size.height};
        sheet_.places[source.number].area = {pen.x + tileBorder, pen.y + tileBorder, width, height};
        pen.x += width + 2 * tileBorder;
        size.height = std::max(size.height, pen.y + height + 2 * tileBorder);
    }
    return size;
}

void TilePacker::pack(ReadContext& context) {
    if (sheet_.tilesets.empty() && document_.tileGrids.empty()) return;
    // Tiles of one image can overlap, so a small image can ask for any amount.
    std::uint64_t pixels = 0;
    for (const Source& source : sources_) pixels += areaOf({source.area.width, source.area.height});
    context.expectPixels(pixels * bytesPerPixel(PixelFormat::Indexed));
    std::erase_if(sources_, [](const Source& it) { return drawnBounds(it.image->image, it.area).empty(); });

    const bool indexed = !sources_.empty() && std::ranges::all_of(sources_, [this](const Source& it) {
        return it.image->image.format == PixelFormat::Indexed && it.image->palette == sources_[0].image->palette;
    });
    sheet_.size = layOut();
    Image image{.size = sheet_.size, .format = indexed ? PixelFormat::Indexed : PixelFormat::Direct};
    context.reservePixels(areaOf(image.size) * bytesPerPixel(image.format));
    image.bytes.resize(areaOf(image.size) * bytesPerPixel(image.format));
    for (const Source& source : sources_) {
        Image tile = cropImage(source.image->image, source.area);
        if (tile.format != image.format) tile.bytes = toImage(toPicture(tile, source.image->palette)).bytes;
        pasteWithBorder(tile, sheet_.places[source.number].area, image);
    }

    PaletteId palette;
    if (indexed && !sources_[0].image->palette.empty()) {
        palette = PaletteId{document_.palettes.size()};
        document_.palettes.push_back({.colors = sources_[0].image->palette});
    }
    for (Frame& frame : document_.frames) {
        for (Cel& cel : frame.cels) {
            if (!cel.tiles) continue;
            cel.image = ImageId{document_.images.size()};
            if (!cel.palette || !indexed) cel.palette = palette;
        }
    }
    document_.images.push_back(std::move(image));
    document_.tileSheets.push_back(std::move(sheet_));
}

}  // namespace celdye::detail
