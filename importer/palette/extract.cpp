#include <celdye/import.hpp>
#include <celdye/palette_file.hpp>

#include "importer/image/gif.hpp"
#include "importer/image/image_file.hpp"
#include "importer/image/quantize.hpp"
#include "importer/io/naming.hpp"
#include "importer/palette/entries.hpp"
#include "importer/palette/folders.hpp"
#include "importer/palette/formats.hpp"
#include "importer/palette/image_palette.hpp"
#include "importer/palette/sprite_palette.hpp"
#include "runtime/support/read_file.hpp"
#include "runtime/support/text.hpp"

namespace celdye {
namespace detail {
namespace {

void tallyImage(ColorTally& tally, ByteSpan bytes) {
    const std::uint64_t maxBytes = ImportOptions{}.maxPixelBytes;
    if (!isGif(bytes)) {
        const DecodedImage decoded = decodeImage(bytes, maxBytes);
        return tallyDrawnColors(tally, toPicture(decoded.image, decoded.palette));
    }
    const Gif gif = readGif(bytes, maxBytes);
    GifPlayer player{gif, maxBytes};
    for (std::size_t i = 0; i < gif.patches.size(); ++i) tallyDrawnColors(tally, player.next());
}

void tallyFile(ColorTally& tally, const std::filesystem::path& file) {
    const Bytes bytes = readFile(file);
    if (detectPaletteFormat(bytes, extensionOf(file)) != PaletteFormat::Png)
        return tallyDrawnColors(tally, *importAsset(file));
    naming(toUtf8(file), [&] { tallyImage(tally, bytes); });
}

}  // namespace
}  // namespace detail

PaletteFile extractPalette(std::span<const std::filesystem::path> inputs, std::optional<std::size_t> maxColors) {
    using namespace detail;
    if (maxColors == 0U) throw Error("a palette needs room for at least one colour");
    ColorTally tally;
    for (const std::filesystem::path& file : expandFolders(inputs, isArtFile)) tallyFile(tally, file);
    if (tally.colors().empty()) throw Error("there are no colours to extract: every pixel is transparent");

    PaletteFile palette{quantize(tally, maxColors.value_or(tally.colors().size())).palette};
    if (palette.colors.size() > maxPaletteEntries)
        throw Error(concat(palette.colors.size(), " colours is past a palette's limit of ", maxPaletteEntries),
                    "Ask for fewer, with --max.");
    return palette;
}

}  // namespace celdye
