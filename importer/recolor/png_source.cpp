#include <celdye/import.hpp>

#include "importer/image/png.hpp"
#include "importer/image/png_chunks.hpp"
#include "importer/recolor/runs.hpp"
#include "importer/recolor/source.hpp"

#include <algorithm>
#include <utility>

namespace celdye::detail {
namespace {

/// The pixels are compressed once, whatever the number of palettes.
auto indexedPngWriter(Size size, ByteSpan indices, std::size_t entries) {
    return [writer = IndexedPngWriter{size, indices, entries}](std::span<const Color> colors) {
        return writer.write(colors);
    };
}

RecolorSource openIndexedPng(DecodedImage decoded, bool asRgba) {
    Bytes indices(decoded.image.bytes.size() / 2);
    std::bitset<256> drawn;
    for (std::size_t i = 0; i < indices.size(); ++i) drawn[indices[i] = decoded.image.bytes[2 * i]] = true;
    decoded.palette.resize(std::max(decoded.palette.size(), std::size_t{std::ranges::max(indices)} + 1), transparent);

    RecolorSource source;
    source.addPalette(decoded.palette, drawn);
    if (asRgba)
        source.write = [image = std::move(decoded.image)](auto colors) { return encodePng(toPicture(image, colors)); };
    else
        source.write = indexedPngWriter(decoded.image.size, indices, decoded.palette.size());
    return source;
}

RecolorSource openDirectPng(ByteSpan bytes, std::uint64_t maxBytes, bool asRgba) {
    const Size size = pngSize(bytes);
    ColorTally tally;
    Runs runs{size};
    streamPng(bytes, maxBytes, [&](ByteSpan rows) { runs.append(rows, tally); });
    RecolorSource source{sourceColorsOf(tally)};
    if (asRgba || source.colors.size() > 256)
        source.write = [pixels = std::move(runs)](auto colors) { return encodePng(pixels.paint(colors)); };
    else
        source.write = indexedPngWriter(size, runs.indices(), source.colors.size());
    return source;
}

}  // namespace

RecolorSource openPng(ByteSpan bytes, WriteRgba rgba) {
    const std::uint64_t maxBytes = ImportOptions{}.maxPixelBytes;
    RecolorSource source = pngFormat(bytes) == PixelFormat::Indexed
                               ? openIndexedPng(decodePng(bytes, maxBytes), rgba == WriteRgba::Always)
                               : openDirectPng(bytes, maxBytes, rgba != WriteRgba::Never);
    PngExtras extras = readPngExtras(bytes);
    if (extras.animated)
        throw Error("an animated PNG would lose its frames", "Recolour it as a GIF, a sheet or an Aseprite file.");

    if (extras.sixteenBits) source.warnings.push_back({"its 16 bits a channel become 8"});
    source.write = [plain = std::move(source.write), chunks = std::move(extras.chunks)](std::span<const Color> colors) {
        Bytes png = plain(colors);
        insertPngChunks(png, chunks);
        return png;
    };
    return source;
}

}  // namespace celdye::detail
