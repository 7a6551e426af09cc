#include "importer/palette/sprite_palette.hpp"

#include "importer/aseprite/palette_chunk.hpp"
#include "importer/image/image_file.hpp"
#include "importer/palette/entries.hpp"
#include "importer/palette/image_palette.hpp"
#include "runtime/asset/asset_data.hpp"

#include <set>
#include <utility>

namespace celdye::detail {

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
