#include "importer/palette/image_palette.hpp"

#include <celdye/import.hpp>

#include "importer/image/gif.hpp"
#include "importer/image/image_file.hpp"
#include "importer/image/pixels.hpp"
#include "importer/palette/entries.hpp"

#include <numeric>

namespace celdye::detail {
namespace {

/// The largest cell of a grid in which every cell is one colour.
Size swatchSize(const Picture& picture) {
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

/// Empty unless the picture is one row or one column of swatches.
PaletteFile readStrip(const Picture& picture) {
    PaletteFile palette;
    const Size cell = swatchSize(picture);
    if (cell.width < picture.width() && cell.height < picture.height()) return palette;
    for (int y = 0; y < picture.height(); y += cell.height)
        for (int x = 0; x < picture.width(); x += cell.width) addEntry(palette, picture.at(x, y));
    return palette;
}

}  // namespace

PaletteFile readImagePalette(ByteSpan bytes) {
    const std::uint64_t maxBytes = ImportOptions{}.maxPixelBytes;
    const DecodedImage decoded = decodeImage(bytes, maxBytes);
    const Picture picture = toPicture(decoded.image, decoded.palette);
    if (PaletteFile strip = readStrip(picture); !strip.colors.empty()) return strip;
    if (!decoded.palette.empty()) return {decoded.palette};
    if (isGif(bytes)) {
        const Gif gif = readGif(bytes, maxBytes);
        const Gif::Patch& first = gif.patches.front();
        PaletteFile palette{gif.paletteOf(first)};
        if (first.transparentIndex && *first.transparentIndex < palette.colors.size())
            palette.colors[*first.transparentIndex].a = 0;
        return palette;
    }
    ColorTally tally;
    tallyDrawnColors(tally, picture);
    return {tally.colors()};
}

bool isSwatchStrip(ByteSpan bytes) {
    const DecodedImage decoded = decodeImage(bytes, ImportOptions{}.maxPixelBytes);
    return !readStrip(toPicture(decoded.image, decoded.palette)).colors.empty();
}

Bytes writePngStrip(const PaletteFile& palette) { return encodePng(paletteTexture({&palette, 1})); }

void tallyDrawnColors(ColorTally& tally, const Picture& picture) {
    forEachRun(rgbaBytes(picture.pixels()), [&](Color color, std::size_t, std::size_t length) {
        if (color.a > 0) tally.add(withAlpha(color, 255), length);
    });
}

}  // namespace celdye::detail
