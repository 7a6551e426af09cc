#include <celdye/import.hpp>

#include "importer/base/image/gif.hpp"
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
    source.write = [original = std::move(gif)](auto colors) { return writeRecoloredGif(original, colors); };
    return source;
}

}  // namespace celdye::detail
