#include "importer/palette/formats/art_palette.hpp"

#include <celdye/import.hpp>

#include "importer/base/image/gif.hpp"
#include "importer/base/image/image_file.hpp"
#include "importer/palette/formats/entries.hpp"
#include "importer/read/aseprite/palette_chunk.hpp"
#include "runtime/asset/asset_data.hpp"
#include "runtime/support/rects.hpp"

#include <algorithm>
#include <numeric>
#include <set>
#include <utility>

namespace celdye::detail {
namespace {

constexpr std::size_t mostGridSwatches = 4096;

/// An image that is read for its colours: swatches in a strip or a grid, or else art.
class PaletteImage {
public:
    explicit PaletteImage(ByteSpan bytes) {
        DecodedImage decoded = decodeImage(bytes, ImportOptions{}.maxPixelBytes);
        picture = toPicture(decoded.image, decoded.palette);
        ownPalette = isGif(bytes) ? firstGifPalette(bytes) : std::move(decoded.palette);
        cell = largestFlatCell(picture);
    }

    [[nodiscard]] std::vector<Color> places(Size size) const {
        std::vector<Color> colors;
        for (int y = 0; y < picture.height(); y += size.height)
            for (int x = 0; x < picture.width(); x += size.width) colors.push_back(picture.at(x, y));
        return colors;
    }

    [[nodiscard]] bool isStrip() const { return cell.width == picture.width() || cell.height == picture.height(); }

    /// Each place in reading order, or nothing if this is art.
    [[nodiscard]] std::vector<Color> swatches() const {
        if (isStrip()) return places(cell);
        const bool pixels = cell == Size{1, 1};
        if (areaOf(picture.size()) / areaOf(cell) > mostGridSwatches || (pixels && !ownPalette.empty())) return {};
        std::vector<Color> colors = places(cell);
        while (colors.size() > 1 && colors.back().a == 0) colors.pop_back();
        if (pixels && std::any_of(colors.begin() + 1, colors.end(), [](Color it) { return it.a == 0; })) return {};

        // Art comes back to each of its colours many times, and a palette seldom does.
        ColorTally distinct;
        std::size_t runs = 0;
        forEachRun(rgbaBytes(colors), [&](Color color, std::size_t, std::size_t) {
            distinct.add(color);
            ++runs;
        });
        return runs <= (pixels ? 2 : 4) * distinct.colors().size() ? colors : std::vector<Color>{};
    }

    Picture picture;
    std::vector<Color> ownPalette;
    Size cell;

private:
    static std::vector<Color> firstGifPalette(ByteSpan bytes) {
        const Gif gif = readGif(bytes, ImportOptions{}.maxPixelBytes);
        const Gif::Patch& first = gif.patches.front();
        std::vector<Color> colors = gif.paletteOf(first);
        if (first.transparentIndex && *first.transparentIndex < colors.size()) colors[*first.transparentIndex].a = 0;
        return colors;
    }
};

}  // namespace

Size largestFlatCell(const Picture& picture) {
    // In a line of pixels, a repeated colour is a repeated entry.
    if (picture.width() == 1 || picture.height() == 1) return {1, 1};
    Size cell = picture.size();
    for (int y = 0; y < picture.height(); ++y) {
        for (int x = 0; x < picture.width(); ++x) {
            if (x > 0 && picture.at(x, y) != picture.at(x - 1, y)) cell.width = std::gcd(cell.width, x);
            if (y > 0 && picture.at(x, y) != picture.at(x, y - 1)) cell.height = std::gcd(cell.height, y);
        }
    }
    return cell;
}

PaletteFile readImagePalette(ByteSpan bytes) {
    const PaletteImage image{bytes};
    if (std::vector<Color> swatches = image.swatches(); !swatches.empty()) return {std::move(swatches)};
    if (!image.ownPalette.empty()) return {image.ownPalette};
    ColorTally tally;
    tallyDrawnColors(tally, image.picture);
    return {tally.colors()};
}

std::optional<PalettePair> readImagePair(ByteSpan fromBytes, ByteSpan toBytes) {
    if (imageSize(fromBytes) != imageSize(toBytes)) return std::nullopt;
    const PaletteImage from{fromBytes};
    const PaletteImage to{toBytes};
    const Size cell{std::gcd(from.cell.width, to.cell.width), std::gcd(from.cell.height, to.cell.height)};
    if (!from.swatches().empty() && !to.swatches().empty()) return PalettePair{from.places(cell), to.places(cell)};
    if (!from.ownPalette.empty() && !to.ownPalette.empty()) return std::nullopt;

    // Swatches with lines between them, or a drawing and its recolour: each change counts once.
    PalettePair pair;
    std::set<std::pair<std::uint32_t, std::uint32_t>> seen;
    const std::vector<Color> targets = to.places(cell);
    for (std::size_t place = 0; const Color color : from.places(cell)) {
        const Color target = targets[place++];
        if (color.a == 0 || !seen.emplace(rgbKey(color), rgbKey(target)).second) continue;
        pair.from.push_back(withAlpha(color, 255));
        pair.to.push_back(target.a == 0 ? transparent : withAlpha(target, 255));
    }
    return pair.from.empty() ? std::nullopt : std::optional{pair};
}

bool isSwatchStrip(ByteSpan bytes) { return PaletteImage{bytes}.isStrip(); }

Bytes writePngStrip(const PaletteFile& palette) { return encodePng(paletteTexture({&palette, 1})); }

void tallyDrawnColors(ColorTally& tally, const Picture& picture) {
    forEachRun(rgbaBytes(picture.pixels()), [&](Color color, std::size_t, std::size_t length) {
        if (color.a > 0) tally.add(withAlpha(color, 255), length);
    });
}

PaletteFile readAsepritePalette(ByteSpan bytes) {
    const aseprite::File file = aseprite::splitFile(bytes);
    aseprite::SpritePalette palette{file.header, maxPaletteEntries};
    for (const aseprite::Chunk& chunk : file.frames.front().chunks)
        if (aseprite::isPaletteChunk(chunk)) palette.apply(chunk);
    return {palette.colors()};
}

PaletteFile paletteOfAsset(const Asset& asset) {
    if (!asset.palette().empty()) return {{asset.palette().begin(), asset.palette().end()}};
    ColorTally tally;
    tallyDrawnColors(tally, asset);
    return {tally.colors()};
}

void tallyDrawnColors(ColorTally& tally, const Asset& asset) {
    const Art& art = asset.data().art;
    std::set<std::pair<ImageId, PaletteId>> seen;
    for (const Frame& frame : art.frames) {
        for (const Cel& cel : frame.cels) {
            if (!cel.image || !seen.emplace(cel.image, cel.palette).second) continue;
            std::span<const Color> palette;
            if (cel.palette) palette = art.palettes[cel.palette.index()].colors;
            tallyDrawnColors(tally, toPicture(art.images[cel.image.index()], palette));
        }
    }
}

}  // namespace celdye::detail
