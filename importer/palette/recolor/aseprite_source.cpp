// Only the chunks that hold colours are written anew. All others are copied, known or not.
#include <celdye/import.hpp>

#include "importer/base/image/image_file.hpp"
#include "importer/palette/recolor/aseprite_chunks.hpp"
#include "importer/palette/recolor/source.hpp"
#include "importer/read/aseprite/palette_chunk.hpp"
#include "runtime/support/limits.hpp"
#include "runtime/support/rects.hpp"

#include <algorithm>
#include <deque>
#include <memory>

namespace celdye::detail {
namespace aseprite {
namespace {

constexpr std::size_t headerDepthOffset = 12;

Bytes greyToRgba(ByteSpan grey) {
    Bytes rgba;
    for (std::size_t i = 0; i < grey.size(); i += 2) rgba.insert(rgba.end(), {grey[i], grey[i], grey[i], grey[i + 1]});
    return rgba;
}

Bytes greyBytes(const Picture& picture) {
    Bytes bytes;
    for (const Color pixel : picture.pixels()) bytes.insert(bytes.end(), {pixel.r, pixel.a});
    return bytes;
}

bool isGrey(Color color) { return color.r == color.g && color.g == color.b; }

/// Its colours are those of its direct pixels, and then those of its palette after each palette chunk.
class RecolorableSprite {
public:
    explicit RecolorableSprite(ByteSpan bytes) : file_(splitFile(bytes)) {
        SpritePalette palette{file_.header, maxCount};
        for (std::size_t frame = 0; frame < file_.frames.size(); ++frame) {
            for (std::size_t number = 0; number < file_.frames[frame].chunks.size(); ++number) {
                const Chunk& chunk = file_.frames[frame].chunks[number];
                if (isPaletteChunk(chunk)) readPalette({frame, number}, chunk, palette);
                if (const std::optional<PixelChunk> pixels = splitAroundPixels(chunk))
                    readPixels({frame, number}, *pixels);
                if (chunk.type == ChunkType::Layer) readLayer(chunk);
            }
        }
        if (!hasBackground_) drawnEntries_[file_.header.transparentIndex] = false;
    }

    void listColors(RecolorSource& source) const {
        source.colors = sourceColorsOf(tally_);
        for (const PaletteAt& palette : palettes_) {
            if (file_.header.mode == ColorMode::Indexed)
                source.addPalette(palette.colors, drawnEntries_, palette.place.frame > 0);
            else
                for (const Color color : palette.colors) source.colors.push_back({.color = color, .drawn = false});
        }
    }

    [[nodiscard]] Bytes write(std::span<const Color> colors) const {
        const std::span<const Color> pixelColors = colors.first(tally_.colors().size());
        const bool staysGrey = file_.header.mode == ColorMode::Greyscale && std::ranges::all_of(pixelColors, isGrey);
        Draft draft{file_};
        for (const PixelsAt& pixels : pixels_) {
            const Picture picture = pixels.runs.paint(pixelColors);
            draft.replace(pixels.place, staysGrey ? pixels.chunk.repack(greyBytes(picture))
                                                  : pixels.chunk.repack(rgbaBytes(picture.pixels())));
        }
        if (staysGrey) return joinFile(draft.file);

        writePalettes(draft, colors.subspan(pixelColors.size()));
        Bytes bytes = joinFile(draft.file);
        if (file_.header.mode == ColorMode::Greyscale) bytes[headerDepthOffset] = 32;
        return bytes;
    }

private:
    struct Place {
        std::size_t frame = 0;
        std::size_t chunk = 0;
    };
    struct PixelsAt {
        Place place;
        PixelChunk chunk;
        Runs runs;
    };
    struct PaletteAt {
        Place place;
        std::vector<Color> colors;
    };
    /// A copy of the file that owns the chunks that it has replaced.
    struct Draft {
        File file;
        std::deque<Bytes> owned{};

        Chunk& at(Place place) { return file.frames[place.frame].chunks[place.chunk]; }
        void replace(Place place, Bytes data) { at(place).data = owned.emplace_back(std::move(data)); }
    };

    void reserve(std::uint64_t bytes) {
        decodedBytes_ += bytes;
        checkLimit(decodedBytes_, ImportOptions{}.maxPixelBytes, "bytes of decoded pixels");
    }

    void readLayer(const Chunk& chunk) {
        constexpr std::uint16_t background = 8;
        if ((ByteReader{chunk.data}.read<std::uint16_t>() & background) != 0) hasBackground_ = true;
    }

    void readPalette(Place place, const Chunk& chunk, SpritePalette& palette) {
        checkLimit(palettes_.size() + 1, 2 * maxCount, "palettes");
        palette.apply(chunk);
        reserve(palette.colors().size() * sizeof(SourceColor));
        palettes_.push_back({place, palette.colors()});
        if (chunk.type == ChunkType::Palette) storesAlpha_ = true;
    }

    void readPixels(Place place, const PixelChunk& chunk) {
        reserve(areaOf(chunk.size) * sizeof(Color));
        Bytes bytes = chunk.unpack(file_.header.mode);
        if (file_.header.mode == ColorMode::Greyscale) bytes = greyToRgba(bytes);
        if (file_.header.mode == ColorMode::Indexed)
            for (const std::uint8_t index : bytes) drawnEntries_[index] = true;
        else
            pixels_.push_back({place, chunk, Runs{chunk.size, bytes, tally_}});
    }

    void writePalettes(Draft& draft, std::span<const Color> colors) const {
        const bool needsNewKind = !storesAlpha_ && std::ranges::any_of(colors, [](Color c) { return c.a < 255; });
        for (const PaletteAt& palette : palettes_) {
            std::span<const Color> entries = colors.first(palette.colors.size());
            colors = colors.subspan(entries.size());
            Chunk& chunk = draft.at(palette.place);
            if (chunk.type == ChunkType::Palette) {
                draft.replace(palette.place, repaintPaletteChunk(chunk.data, entries));
            } else {
                entries = entries.first(std::min<std::size_t>(entries.size(), 256));
                chunk.type = needsNewKind ? ChunkType::Palette : ChunkType::OldPalette;
                draft.replace(palette.place, needsNewKind ? makePaletteChunk(entries) : makeOldPaletteChunk(entries));
            }
        }
    }

    File file_;
    ColorTally tally_;
    std::vector<PixelsAt> pixels_;
    std::vector<PaletteAt> palettes_;
    std::bitset<256> drawnEntries_;
    std::uint64_t decodedBytes_ = 0;
    bool hasBackground_ = false;  ///< Only there does the transparent index show its colour.
    bool storesAlpha_ = false;
};

}  // namespace
}  // namespace aseprite

RecolorSource openAseprite(ByteSpan bytes) {
    const auto sprite = std::make_shared<const aseprite::RecolorableSprite>(bytes);
    RecolorSource source;
    sprite->listColors(source);
    source.write = [sprite](std::span<const Color> colors) { return sprite->write(colors); };
    return source;
}

}  // namespace celdye::detail
