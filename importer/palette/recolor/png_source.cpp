#include <celdye/import.hpp>

#include "importer/base/image/png.hpp"
#include "importer/palette/recolor/source.hpp"

#include <algorithm>
#include <utility>

namespace celdye::detail {
namespace {

constexpr std::uint64_t mostPngBytes = std::uint64_t{1} << 30;

/// The pixels are compressed once, whatever the number of palettes.
auto indexedPngWriter(Size size, ByteSpan indices, int depth) {
    return [writer = IndexedPngWriter{size, indices, depth}](std::span<const Color> colors) {
        return writer.write(colors);
    };
}

RecolorSource openIndexedPng(ByteSpan bytes, int depth, bool asRgba) {
    DecodedImage decoded = decodePng(bytes, mostPngBytes);
    Bytes indices(decoded.image.bytes.size() / 2);
    std::bitset<256> drawn;
    for (std::size_t i = 0; i < indices.size(); ++i) drawn[indices[i] = decoded.image.bytes[2 * i]] = true;
    decoded.palette.resize(std::max(decoded.palette.size(), std::size_t{std::ranges::max(indices)} + 1), transparent);

    RecolorSource source;
    source.addPalette(decoded.palette, drawn);
    if (asRgba)
        source.write = [image = std::move(decoded.image)](auto colors) { return encodePng(toPicture(image, colors)); };
    else
        source.write = indexedPngWriter(decoded.image.size, indices, depth);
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
    if (output == PngOutput::Indexed && source.colors.size() <= 256) {
        source.write = indexedPngWriter(header.size, runs.indices(), source.colors.size() <= 16 ? 4 : 8);
        if (type.depth == 16) source.warnings.push_back({"its 16 bits a channel become 8"});
        return source;
    }
    if (output == PngOutput::Indexed) source.warnings.push_back({"it has over 256 colours, so it is not indexed"});

    if (type == PngType{})
        source.write = [pixels = std::move(runs)](auto colors) { return encodePng(pixels.paint(colors)); };
    else
        source.write = [pixels = std::move(runs), wide = decodeWidePng(bytes, mostPngBytes), size = header.size,
                        type](auto colors) { return encodePng(size, repaint(wide, pixels.paint(colors)), type); };
    return source;
}

}  // namespace

RecolorSource openPng(ByteSpan bytes, PngOutput output) {
    const PngHeader header = readPngHeader(bytes);
    std::vector<PngChunk> chunks = splitPng(bytes);
    if (std::ranges::count(chunks, "acTL", &PngChunk::type) != 0)
        throw Error("an animated PNG would lose its frames", "Recolour it as a GIF, a sheet or an Aseprite file.");
    RecolorSource source =
        header.format == PixelFormat::Indexed
            ? openIndexedPng(bytes, header.type.depth, output == PngOutput::Rgba || output == PngOutput::Indices)
            : openDirectPng(bytes, header, output);

    // Text, resolution and private data still hold. Indices have no colour space, and a loader must not convert them.
    std::erase_if(chunks, [&](const PngChunk& chunk) {
        const std::string_view type = chunk.type;
        const bool safeToCopy = (type[3] & 0x20) != 0;
        const bool colorSpace = type == "gAMA" || type == "cHRM" || type == "sRGB" || type == "cICP" || type == "iCCP";
        return !safeToCopy && (!colorSpace || output == PngOutput::Indices);
    });
    source.write = [plain = std::move(source.write), chunks, inColor = header.type.color](auto colors) {
        Bytes png = plain(colors);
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
