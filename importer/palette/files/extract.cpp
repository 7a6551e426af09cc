#include <celdye/import.hpp>
#include <celdye/palette_file.hpp>

#include "importer/base/files/folders.hpp"
#include "importer/base/image/animation.hpp"
#include "importer/base/image/color_tally.hpp"
#include "importer/base/image/image_file.hpp"
#include "importer/base/image/quantize.hpp"
#include "importer/palette/formats/art_palette.hpp"
#include "importer/palette/formats/entries.hpp"
#include "importer/palette/formats/formats.hpp"
#include "runtime/support/read_file.hpp"
#include "runtime/support/text.hpp"

namespace celdye {
namespace detail {
namespace {

void tallyImage(ColorTally& tally, ByteSpan bytes) {
    const std::uint64_t maxBytes = ImportOptions{}.maxPixelBytes;
    if (countFrames(bytes) > 1) {
        playAnimation(bytes, maxBytes, [&](const Picture& frame, Time) { tallyDrawnColors(tally, frame); });
        return;
    }
    const DecodedImage decoded = decodeImage(bytes, maxBytes);
    tallyDrawnColors(tally, toPicture(decoded.image, decoded.palette));
}

void tallyFile(ColorTally& tally, const std::filesystem::path& file, std::vector<std::filesystem::path>& filesRead) {
    const Bytes bytes = readFile(file);
    if (detectPaletteFormat(bytes, extensionOf(file)) == PaletteFormat::Png) {
        filesRead.push_back(file);
        return naming(toUtf8(file), [&] { tallyImage(tally, bytes); });
    }
    const ImportResult imported = importWithReport(file);
    filesRead.insert(filesRead.end(), imported.files.begin(), imported.files.end());
    tallyDrawnColors(tally, *imported.asset);
}

PaletteFile extractFrom(std::span<const std::filesystem::path> files, std::optional<std::size_t> maxColors,
                        std::vector<std::filesystem::path>& filesRead) {
    if (maxColors == 0U) throw Error("a palette needs room for at least one colour");
    ColorTally tally;
    for (const std::filesystem::path& file : files) tallyFile(tally, file, filesRead);
    if (tally.colors().empty()) throw Error("there are no colours to extract: every pixel is transparent");

    PaletteFile palette{quantize(tally, maxColors.value_or(tally.colors().size())).palette};
    if (palette.colors.size() > maxPaletteEntries)
        throw Error(concat(palette.colors.size(), " colours is past a palette's limit of ", maxPaletteEntries),
                    "Ask for fewer, with --max.");
    return palette;
}

}  // namespace
}  // namespace detail

PaletteFile extractPalette(std::span<const std::filesystem::path> inputs, std::optional<std::size_t> maxColors) {
    std::vector<std::filesystem::path> unused;
    return detail::extractFrom(detail::expandFolders(inputs, detail::isArtFile), maxColors, unused);
}

Warnings saveExtractedPalette(std::span<const std::filesystem::path> inputs, const std::filesystem::path& file,
                              const ExtractOptions& options) {
    using namespace detail;
    const PaletteFormat format = options.format ? *options.format : paletteFormatOf(file);
    const auto isArt = [&, replaces = isOfKind(file, paletteKind(file, format))](const std::filesystem::path& found) {
        std::error_code absent;
        return isArtFile(found) && !(replaces && equivalent(found, file, absent));
    };
    OutputOptions output{.force = options.force};
    const PaletteFile palette = extractFrom(expandFolders(inputs, isArt), options.maxColors, output.protectedFiles);
    return savePalette(palette, file, format, output);
}

}  // namespace celdye
