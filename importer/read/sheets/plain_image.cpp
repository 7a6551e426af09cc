#include "importer/read/sheets/plain_image.hpp"

#include "importer/base/image/color_tally.hpp"
#include "importer/base/image/cuts.hpp"
#include "importer/base/text/unicode.hpp"
#include "importer/read/document/surface_maps.hpp"
#include "runtime/support/rects.hpp"

#include <array>

namespace celdye::detail {
namespace {

/// Moves the palette's transparency into the pixels, so that they alone tell what is drawn.
void eraseUnseenEntries(Image& image, std::span<Color> palette, std::optional<Color> key) {
    std::array<std::uint8_t, 256> alphas{};
    for (std::size_t entry = 0; entry < palette.size(); ++entry) {
        if (key && withAlpha(palette[entry], key->a) == *key) palette[entry].a = 0;
        alphas.at(entry) = palette[entry].a == 0 ? 0 : 255;
    }
    const std::span<std::uint8_t> bytes = image.bytes;
    for (std::size_t i = 0; i < bytes.size(); i += 2) bytes[i + 1] = alphas[bytes[i]];
}

}  // namespace

std::uint64_t imagePixelBytes(ByteSpan bytes) { return areaOf(imageSize(bytes)) * bytesPerPixel(PixelFormat::Direct); }

DecodedImage reserveAndDecode(ByteSpan bytes, ReadContext& context) {
    context.reservePixels(imagePixelBytes(bytes));
    return decodeImage(bytes, context.options().maxPixelBytes);
}

void eraseKey(DecodedImage& decoded, std::optional<Color> key) {
    if (decoded.image.format == PixelFormat::Indexed)
        eraseUnseenEntries(decoded.image, decoded.palette, key);
    else if (key)
        eraseColor(decoded.image, *key);
}

Document oneLayerDocument(std::string_view layer) {
    Document document;
    document.layers.push_back({.name = printable(layer)});
    return document;
}

PlainImage::PlainImage(ByteSpan bytes, std::optional<Color> key, Document& document, ReadContext& context)
    : PlainImage(reserveAndDecode(bytes, context), key, document) {}

PlainImage::PlainImage(DecodedImage decoded, std::optional<Color> key, Document& document) {
    eraseKey(decoded, key);
    image_ = std::move(decoded.image);
    if (image_.format == PixelFormat::Direct) return;
    if (document.palettes.empty() || document.palettes.back().colors != decoded.palette)
        document.palettes.push_back({.colors = std::move(decoded.palette)});
    palette_ = PaletteId{document.palettes.size() - 1};
}

void PlainImage::readMaps(const std::filesystem::path& file, ReadContext& context) {
    readMapFiles(image_, file, context);
}

Cel PlainImage::cut(Rect area, Document& document) const {
    const Rect drawn = drawnBounds(image_, area);
    if (drawn.empty()) return {LayerId{0}};
    document.images.push_back(cropImage(image_, drawn));
    return {LayerId{0}, ImageId{document.images.size() - 1}, palette_, {drawn.x - area.x, drawn.y - area.y}};
}

}  // namespace celdye::detail
