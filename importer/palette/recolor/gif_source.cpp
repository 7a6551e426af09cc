#include <celdye/import.hpp>

#include "importer/base/image/gif.hpp"
#include "importer/palette/recolor/reindex.hpp"
#include "importer/palette/recolor/source.hpp"

#include <algorithm>
#include <utility>

namespace celdye::detail {
namespace {

std::bitset<256> drawnEntries(const Gif::Patch& patch) {
    std::bitset<256> drawn;
    for (const std::uint8_t index : patch.indices) drawn[index] = true;
    if (patch.transparentIndex) drawn[*patch.transparentIndex] = false;
    return drawn;
}

bool drawsErasedEntry(const Gif& gif, const Gif::Patch& patch) {
    const std::vector<Color>& palette = gif.paletteOf(patch);
    const std::bitset<256> drawn = drawnEntries(patch);
    for (std::size_t i = 0; i < palette.size(); ++i)
        if (drawn[i] && palette[i].a < leastGifAlpha) return true;
    return false;
}

/// A transparent pixel in a patch shows the frame before, so erasing takes frames that stand alone.
std::vector<Gif::Patch> wholeFrames(const Gif& gif) {
    GifPlayer player{gif, ImportOptions{}.maxPixelBytes};
    std::vector<Gif::Patch> frames;
    frames.reserve(gif.patches.size());
    for (const Gif::Patch& patch : gif.patches) frames.push_back(toGifPatch(player.next(), patch.centiseconds));
    return frames;
}

Bytes writeRecoloredGif(Gif gif, std::span<const Color> colors) {
    auto next = colors.begin();
    for (Color& entry : gif.palette) entry = *next++;
    for (Gif::Patch& patch : gif.patches)
        for (Color& entry : patch.palette) entry = *next++;
    if (std::ranges::any_of(gif.patches, [&](const Gif::Patch& patch) { return drawsErasedEntry(gif, patch); }))
        gif.patches = wholeFrames(gif);
    return writeGif(gif);
}

/// Plays the GIF with each colour's number in place of the colour, and paints the whole frames.
std::vector<Picture> paintFrames(Gif gif, const Paint& paint) {
    std::uint32_t number = 0;
    for (Color& entry : gif.palette) entry = colorOfKey(number++);
    for (Gif::Patch& patch : gif.patches)
        for (Color& entry : patch.palette) entry = colorOfKey(number++);

    GifPlayer player{gif, ImportOptions{}.maxPixelBytes};
    std::vector<Picture> frames(gif.patches.size());
    for (Picture& frame : frames) {
        frame = player.next();
        Runs runs{gif.size};
        for (const Color pixel : frame.pixels()) runs.append(pixel.a == 0 ? Runs::clear : rgbKey(pixel));
        frame = paint.draw(runs, {gif.size});
        for (Color& pixel : frame.pixels()) pixel.a = pixel.a < leastGifAlpha ? 0 : 255;
    }
    return frames;
}

/// All frames share one palette, if one can hold their colours.
Bytes writeRepaintedGif(Gif gif, const Paint& paint) {
    const std::vector<Picture> frames = paintFrames(gif, paint);
    std::vector<Color> start = paint.palette;
    for (Color& entry : start) entry.a = entry.a < leastGifAlpha ? 0 : 255;
    gif.palette = paletteFor(frames, start).value_or(std::vector<Color>{});
    const auto clear = std::ranges::find(gif.palette, 0, &Color::a);
    gif.backgroundIndex = clear == gif.palette.end() ? 0 : static_cast<int>(clear - gif.palette.begin());
    for (std::size_t i = 0; i < frames.size(); ++i) {
        Gif::Patch& patch = gif.patches[i];
        if (gif.palette.empty()) {
            patch = toGifPatch(frames[i], patch.centiseconds);
            continue;
        }
        patch = {.area = {0, 0, gif.size.width, gif.size.height},
                 .indices = indicesIn(gif.palette, frames[i]),
                 .disposal = Gif::Disposal::Clear,
                 .centiseconds = patch.centiseconds};
        if (clear != gif.palette.end()) patch.transparentIndex = static_cast<std::uint8_t>(gif.backgroundIndex);
    }
    return writeGif(gif);
}

}  // namespace

RecolorSource openGif(ByteSpan bytes) {
    Gif gif = readGif(bytes, ImportOptions{}.maxPixelBytes);
    std::bitset<256> drawnFromShared;
    for (const Gif::Patch& patch : gif.patches)
        if (patch.palette.empty()) drawnFromShared |= drawnEntries(patch);

    RecolorSource source;
    source.addPalette(gif.palette, drawnFromShared);
    for (const Gif::Patch& patch : gif.patches)
        if (!patch.palette.empty()) source.addPalette(patch.palette, drawnEntries(patch));
    source.write = [original = std::move(gif)](const Paint& paint) {
        return paint.keepsIndices() ? writeRecoloredGif(original, paint.colors) : writeRepaintedGif(original, paint);
    };
    return source;
}

}  // namespace celdye::detail
