// Only the chunks that hold colours are written anew. All others are copied, known or not.
#include <celdye/import.hpp>

#include "importer/base/image/image_file.hpp"
#include "importer/palette/recolor/aseprite_chunks.hpp"
#include "importer/palette/recolor/aseprite_region.hpp"
#include "importer/palette/recolor/reindex.hpp"
#include "importer/palette/recolor/source.hpp"
#include "importer/read/aseprite/palette_chunk.hpp"
#include "runtime/support/limits.hpp"
#include "runtime/support/rects.hpp"

#include <algorithm>
#include <deque>
#include <map>
#include <memory>

namespace celdye::detail {
namespace aseprite {
namespace {

// Where the header keeps them.
constexpr std::size_t depthOffset = 12;
constexpr std::size_t transparentIndexOffset = 28;
constexpr std::size_t colorCountOffset = 32;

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

bool isAllGrey(const Picture& picture) {
    return std::ranges::all_of(picture.pixels(), [](Color color) { return color.r == color.g && color.g == color.b; });
}

struct Place {
    std::size_t frame = 0;
    std::size_t chunk = 0;
};

/// A copy of a file that owns the chunks that it has replaced.
struct Draft {
    File file;
    Bytes header{file.headerBytes.begin(), file.headerBytes.end()};
    std::deque<Bytes> owned{};

    Chunk& at(Place place) { return file.frames[place.frame].chunks[place.chunk]; }
    void replace(Place place, Bytes data) { at(place).data = owned.emplace_back(std::move(data)); }
    Bytes join() {
        file.headerBytes = header;
        return joinFile(file);
    }
};

/// Its colours are those of its direct pixels, and then those of its palette after each palette chunk.
class RecolorableSprite {
public:
    RecolorableSprite(ByteSpan bytes, const RecolorRegion& region)
        : file_(splitFile(bytes)), region_(bytes, region), limited_(!region.isEverywhere()) {
        SpritePalette palette{file_.header, maxCount};
        for (std::size_t frame = 0; frame < file_.frames.size(); ++frame) {
            for (std::size_t number = 0; number < file_.frames[frame].chunks.size(); ++number) {
                const Chunk& chunk = file_.frames[frame].chunks[number];
                if (isPaletteChunk(chunk)) readPalette({frame, number}, chunk, palette);
                if (chunk.type == ChunkType::Layer) readLayer(chunk);
                if (chunk.type == ChunkType::Cel || chunk.type == ChunkType::Tileset)
                    readDrawing({frame, number}, chunk);
            }
        }
        if (std::ranges::count(backgrounds_, true) == 0) drawnEntries_[file_.header.transparentIndex] = false;
    }

    void describe(RecolorSource& source) const {
        source.colors = sourceColorsOf(tally_);
        for (const PaletteAt& palette : palettes_) {
            if (isIndexed())
                source.addPalette(palette.colors, drawnEntries_, palette.place.frame > 0);
            else
                for (const Color color : palette.colors) source.colors.push_back({.color = color, .drawn = false});
        }
        if (limited_ && std::ranges::any_of(drawings_, [](const Drawing& it) { return !it.cel; }))
            source.warnings.push_back(
                {"its tiles show in many places, so a change to only some leaves them as they are"});
    }

    [[nodiscard]] Bytes write(const Paint& paint) const {
        Draft draft{file_};
        const bool cycles = palettes_.empty() || palettes_.back().place.frame > 0;
        if (isIndexed() && cycles && paint.retouch)
            throw Error("it has no one palette for all its frames, so it cannot be dithered or changed in part",
                        "Change it to RGB in Aseprite first.");
        if (!isIndexed())
            writeDirect(draft, paint);
        else if (paint.keepsIndices() || cycles)
            writePalettes(draft, paint.colors);
        else
            writeReindexed(draft, paint);
        return draft.join();
    }

private:
    struct Pixels {
        PixelChunk chunk;
        Runs runs;  ///< Empty in an indexed sprite, which seldom needs them.
    };
    /// A cel, or a tileset.
    struct Drawing {
        Place place;
        std::optional<CelHeading> cel;
        std::size_t pixels = 0;
        std::optional<std::size_t> original{};  ///< The drawing that a linked cel shows.
    };
    struct PaletteAt {
        Place place;
        std::vector<Color> colors;
    };

    [[nodiscard]] bool isIndexed() const noexcept { return file_.header.mode == ColorMode::Indexed; }

    void reserve(std::uint64_t bytes) {
        decodedBytes_ += bytes;
        checkLimit(decodedBytes_, ImportOptions{}.maxPixelBytes, "bytes of decoded pixels");
    }

    void readLayer(const Chunk& chunk) {
        constexpr std::uint16_t background = 8;
        backgrounds_.push_back((ByteReader{chunk.data}.read<std::uint16_t>() & background) != 0);
    }

    void readPalette(Place place, const Chunk& chunk, SpritePalette& palette) {
        checkLimit(palettes_.size() + 1, 2 * maxCount, "palettes");
        palette.apply(chunk);
        reserve(palette.colors().size() * sizeof(SourceColor));
        palettes_.push_back({place, palette.colors()});
        if (chunk.type == ChunkType::Palette) storesAlpha_ = true;
    }

    void readDrawing(Place place, const Chunk& chunk) {
        Drawing drawing{place, chunk.type == ChunkType::Cel ? std::optional{readCelHeading(chunk.data)} : std::nullopt};
        if (const std::optional<PixelChunk> pixels = splitAroundPixels(chunk)) {
            drawing.pixels = pixels_.size();
            readPixels(*pixels);
        } else {
            // Only a limit can make linked cels differ.
            if (!limited_ || !drawing.cel || !drawing.cel->linkedFrame) return;
            const auto original = cels_.find({drawing.cel->layer, *drawing.cel->linkedFrame});
            if (original == cels_.end()) return;
            drawing.original = original->second;
            drawing.pixels = drawings_[original->second].pixels;
            reserve(areaOf(pixels_[drawing.pixels].chunk.size) * sizeof(Color));
        }
        if (drawing.cel) cels_.try_emplace({drawing.cel->layer, place.frame}, drawings_.size());
        drawings_.push_back(drawing);
    }

    void readPixels(const PixelChunk& chunk) {
        reserve(areaOf(chunk.size) * sizeof(Color));
        Bytes bytes = chunk.unpack(file_.header.mode);
        if (file_.header.mode == ColorMode::Greyscale) bytes = greyToRgba(bytes);
        pixels_.push_back({chunk, Runs{chunk.size}});
        if (isIndexed())
            for (const std::uint8_t index : bytes) drawnEntries_[index] = true;
        else
            pixels_.back().runs.append(bytes, tally_);
    }

    [[nodiscard]] Whereabouts whereaboutsOf(const Drawing& drawing) const {
        const Size canvas = file_.header.canvas;
        if (drawing.cel) return {canvas, drawing.cel->corner, region_.allowed(drawing.cel->layer, drawing.place.frame)};
        return {canvas, {}, limited_ ? std::optional{std::vector<Rect>{}} : std::nullopt};
    }

    /// `encode` gives a drawing's bytes. A linked cel gets pixels of its own only if it has come to differ.
    template <typename Encode>
    void writeDrawings(Draft& draft, std::span<const Picture> pictures, Encode encode) const {
        for (std::size_t i = 0; i < drawings_.size(); ++i) {
            const Drawing& drawing = drawings_[i];
            if (drawing.original && pictures[i] == pictures[*drawing.original]) continue;
            Bytes data = pixels_[drawing.pixels].chunk.repack(encode(i));
            if (drawing.original) placeAsLink(data, draft.at(drawing.place).data);
            draft.replace(drawing.place, std::move(data));
        }
    }

    void writeDirect(Draft& draft, const Paint& paint) const {
        std::vector<Picture> pictures;
        pictures.reserve(drawings_.size());
        for (const Drawing& drawing : drawings_)
            pictures.push_back(paint.draw(pixels_[drawing.pixels].runs, whereaboutsOf(drawing)));
        const bool staysGrey = file_.header.mode == ColorMode::Greyscale && std::ranges::all_of(pictures, isAllGrey);
        writeDrawings(draft, pictures,
                      [&](std::size_t i) { return staysGrey ? greyBytes(pictures[i]) : toImage(pictures[i]).bytes; });
        if (staysGrey) return;

        draft.header[depthOffset] = 32;
        if (!paint.palette.empty())
            replacePalette(draft, paint.palette);
        else if (!limited_)
            writePalettes(draft, std::span{paint.colors}.subspan(tally_.colors().size()));
    }

    void writeReindexed(Draft& draft, const Paint& paint) const {
        const std::vector<Color>& own = palettes_.back().colors;
        const auto firstNumber = static_cast<std::uint32_t>(paint.colors.size() - own.size());
        const std::uint8_t clearIndex = file_.header.transparentIndex;
        std::vector<Bytes> indices;
        std::vector<Picture> pictures;
        for (const Drawing& drawing : drawings_) {
            const bool isBackground =
                drawing.cel && drawing.cel->layer < backgrounds_.size() && backgrounds_[drawing.cel->layer];
            const PixelChunk& chunk = pixels_[drawing.pixels].chunk;
            Runs runs{chunk.size};
            for (const std::uint8_t index : indices.emplace_back(chunk.unpack(ColorMode::Indexed)))
                runs.append(index >= own.size() || (index == clearIndex && !isBackground) ? Runs::clear
                                                                                          : firstNumber + index);
            pictures.push_back(paint.draw(runs, whereaboutsOf(drawing)));
        }

        // A sprite always has a transparent index, whose colour no other pixel can show.
        const bool keepsOwn = paint.palette.empty();
        std::vector<Color> start = keepsOwn ? own : paint.palette;
        if (keepsOwn) {
            start.resize(std::clamp<std::size_t>(start.size(), clearIndex + 1U, 256), transparent);
            start[clearIndex].a = 0;
        }
        pictures.emplace_back(Size{1, 1});
        std::optional<std::vector<Color>> palette = paletteFor(pictures, std::move(start));
        if (!palette) throw Error("the result needs over 256 colours", "Change it to RGB in Aseprite first.");
        writeDrawings(draft, pictures, [&](std::size_t i) {
            return indicesIn(*palette, pictures[i], keepsOwn ? indices[i] : ByteSpan{});
        });

        if (!keepsOwn)
            draft.header[transparentIndexOffset] = indicesIn(*palette, pictures.back()).front();
        else if (clearIndex < own.size())
            (*palette)[clearIndex] = own[clearIndex];
        replacePalette(draft, *palette);
    }

    void replacePalette(Draft& draft, std::span<const Color> colors) const {
        for (const PaletteAt& palette : palettes_) {
            draft.at(palette.place).type = ChunkType::Palette;
            draft.replace(palette.place, makePaletteChunk(colors));
        }
        draft.header[colorCountOffset] = static_cast<std::uint8_t>(colors.size());
        draft.header[colorCountOffset + 1] = static_cast<std::uint8_t>(colors.size() >> 8);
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
    NamedRegion region_;
    bool limited_;
    ColorTally tally_;
    std::vector<Pixels> pixels_;
    std::vector<Drawing> drawings_;
    std::map<std::pair<std::size_t, std::size_t>, std::size_t> cels_;  ///< The drawing on a layer and frame.
    std::vector<PaletteAt> palettes_;
    std::vector<bool> backgrounds_;  ///< For each layer. Only there does the transparent index show its colour.
    std::bitset<256> drawnEntries_;
    std::uint64_t decodedBytes_ = 0;
    bool storesAlpha_ = false;
};

}  // namespace
}  // namespace aseprite

RecolorSource openAseprite(ByteSpan bytes, const RecolorRegion& region) {
    const auto sprite = std::make_shared<const aseprite::RecolorableSprite>(bytes, region);
    RecolorSource source;
    sprite->describe(source);
    source.write = [sprite](const Paint& paint) { return sprite->write(paint); };
    return source;
}

}  // namespace celdye::detail
