#include <celdye/import.hpp>

#include "importer/base/image/png.hpp"
#include "importer/palette/recolor/reindex.hpp"
#include "importer/palette/recolor/source.hpp"
#include "runtime/support/rects.hpp"

#include <algorithm>
#include <memory>
#include <utility>

namespace celdye::detail {
namespace {

constexpr std::uint64_t mostPngBytes = std::uint64_t{1} << 30;

/// Indexed by the colours that it now has, in at least `depth` bits; or as RGBA if they are too many.
Bytes reindexedPng(const Picture& picture, std::vector<Color> start, ByteSpan oldIndices, int depth) {
    const std::optional<std::vector<Color>> palette = paletteFor({&picture, 1}, std::move(start));
    if (!palette) return encodePng(picture);
    while (palette->size() > std::size_t{1} << depth) depth *= 2;
    return IndexedPngWriter{picture.size(), indicesIn(*palette, picture, oldIndices), depth}.write(*palette);
}

/// Compresses the pixels when they are first written, once for any number of palettes.
template <typename Writer>
class OnceCompressed {
public:
    template <typename Make>
    [[nodiscard]] Bytes write(std::span<const Color> palette, Make make) const {
        if (!*writer_) *writer_ = make();
        return (*writer_)->write(palette);
    }

private:
    std::shared_ptr<std::optional<Writer>> writer_ = std::make_shared<std::optional<Writer>>();
};

RecolorSource openIndexedPng(ByteSpan bytes, int depth, bool asRgba) {
    DecodedImage decoded = decodePng(bytes, mostPngBytes);
    Bytes indices(decoded.image.bytes.size() / 2);
    std::bitset<256> drawn;
    for (std::size_t i = 0; i < indices.size(); ++i) drawn[indices[i] = decoded.image.bytes[2 * i]] = true;
    decoded.palette.resize(std::max(decoded.palette.size(), std::size_t{std::ranges::max(indices)} + 1), transparent);

    RecolorSource source;
    source.addPalette(decoded.palette, drawn);
    source.write = [pixels = std::move(indices), own = decoded.palette, size = decoded.image.size, depth, asRgba,
                    once = OnceCompressed<IndexedPngWriter>{}](const Paint& paint) {
        if (!asRgba && paint.keepsIndices())
            return once.write(paint.colors, [&] { return IndexedPngWriter{size, pixels, depth}; });
        Runs runs{size};
        for (const std::uint8_t index : pixels) runs.append(index);
        const Picture picture = paint.draw(runs, {size});
        if (asRgba) return encodePng(picture);
        return paint.palette.empty() ? reindexedPng(picture, own, pixels, depth)
                                     : reindexedPng(picture, paint.palette, {}, std::min(depth, 4));
    };
    return source;
}

/// A colour, or an alpha, that a recolouring leaves as it is keeps all its 16 bits.
std::vector<WideColor> repaint(std::vector<WideColor> pixels, const Picture& picture) {
    const auto narrow = [](std::uint16_t sample) { return static_cast<std::uint8_t>(sample >> 8); };
    const auto widen = [](std::uint8_t sample) { return static_cast<std::uint16_t>(sample * 257); };
    for (std::size_t i = 0; i < pixels.size(); ++i) {
        const Color color = picture.pixels()[i];
        WideColor& pixel = pixels[i];
        if (color != Color{narrow(pixel[0]), narrow(pixel[1]), narrow(pixel[2]), color.a})
            pixel = {widen(color.r), widen(color.g), widen(color.b), pixel[3]};
        if (color.a != narrow(pixel[3])) pixel[3] = widen(color.a);
    }
    return pixels;
}

RecolorSource openDirectPng(ByteSpan bytes, const PngHeader& header, PngOutput output) {
    ColorTally tally;
    Runs runs{header.size};
    streamPng(bytes, mostPngBytes, [&](ByteSpan rows) { runs.append(rows, tally); });
    RecolorSource source{sourceColorsOf(tally)};

    PngType type = header.type;
    if (output == PngOutput::Rgba || output == PngOutput::Indices)
        type = {.depth = output == PngOutput::Rgba ? std::max(type.depth, 8) : 8};
    const Size size = header.size;
    if (output == PngOutput::Indexed && type.depth == 16) source.warnings.push_back({"its 16 bits a channel become 8"});
    if (output == PngOutput::Indexed) {
        source.write = [pixels = std::move(runs), size, once = OnceCompressed<IndexedPngWriter>{}](const Paint& paint) {
            if (!paint.keepsIndices() || paint.colors.size() > 256)
                return reindexedPng(paint.draw(pixels, {size}), paint.palette, {}, 4);
            return once.write(paint.colors, [&] {
                return IndexedPngWriter{size, pixels.all(), paint.colors.size() <= 16 ? 4 : 8};
            });
        };
    } else if (type == PngType{}) {
        source.write = [pixels = std::move(runs), size, once = OnceCompressed<RgbaPngWriter>{}](const Paint& paint) {
            if (paint.retouch || paint.colors.size() > RgbaPngWriter::mostColors ||
                areaOf(size) > RgbaPngWriter::mostPixels)
                return encodePng(paint.draw(pixels, {size}));
            return once.write(paint.colors, [&] { return RgbaPngWriter{size, pixels.all()}; });
        };
    } else {
        source.write = [pixels = std::move(runs), wide = decodeWidePng(bytes, mostPngBytes), size,
                        type](const Paint& paint) {
            return encodePng(size, repaint(wide, paint.draw(pixels, {size})), type);
        };
    }
    return source;
}

}  // namespace

RecolorSource openPng(ByteSpan bytes, PngOutput output) {
    const PngHeader header = readPngHeader(bytes);
    std::vector<PngChunk> chunks = splitPng(bytes);
    const bool asRgba = output == PngOutput::Rgba || output == PngOutput::Indices;
    RecolorSource source = std::ranges::count(chunks, "acTL", &PngChunk::type) != 0 ? openFrames(bytes)
                           : header.format == PixelFormat::Indexed ? openIndexedPng(bytes, header.type.depth, asRgba)
                                                                   : openDirectPng(bytes, header, output);

    // Text, resolution and private data still hold. Indices have no colour space, and a loader must not convert them.
    std::erase_if(chunks, [&](const PngChunk& chunk) {
        const std::string_view type = chunk.type;
        const bool safeToCopy = (type[3] & 0x20) != 0;
        const bool colorSpace = type == "gAMA" || type == "cHRM" || type == "sRGB" || type == "cICP" || type == "iCCP";
        return !safeToCopy && (!colorSpace || output == PngOutput::Indices);
    });
    source.write = [plain = std::move(source.write), chunks, inColor = header.type.color](const Paint& paint) {
        Bytes png = plain(paint);
        Bytes kept;
        for (const PngChunk& chunk : chunks)
            // A profile for grey pixels is not valid for coloured ones.
            if (chunk.type != "iCCP" || readPngHeader(png).type.color == inColor) appendBytes(kept, chunk.whole);
        insertPngChunks(png, kept);
        return png;
    };
    return source;
}

}  // namespace celdye::detail
