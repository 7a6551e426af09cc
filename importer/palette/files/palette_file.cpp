#include <celdye/palette_file.hpp>

#include <celdye/import.hpp>

#include "importer/base/files/folders.hpp"
#include "importer/base/image/image_file.hpp"
#include "importer/palette/formats/art_palette.hpp"
#include "importer/palette/formats/entries.hpp"
#include "importer/palette/formats/formats.hpp"
#include "importer/palette/formats/lines.hpp"
#include "importer/palette/formats/table_formats.hpp"
#include "runtime/look/look_data.hpp"
#include "runtime/support/read_file.hpp"
#include "runtime/support/text.hpp"

#include <algorithm>

namespace celdye {
namespace detail {
namespace {

constexpr std::size_t mostForPaintNet = 96;

/// Nothing if it holds no palette of its own, and so has to be imported.
std::optional<PaletteFile> readPaletteFile(const std::filesystem::path& file) {
    const Bytes bytes = readFile(file);
    return naming(toUtf8(file), [&] { return ownPalette(bytes, extensionOf(file)); });
}

Warnings lossesBetween(const PaletteFile& given, const PaletteFile& kept, const std::string& file) {
    Warnings losses;
    const auto lose = [&](std::string_view what) {
        losses.push_back({concat(file, ": this format does not keep ", what, ", which celdye's own .json does"), file});
    };
    if (kept.colors != given.colors) lose("alpha");
    if (kept.names.empty() && !std::ranges::all_of(given.names, &std::string::empty)) lose("the entries' names");
    if (kept.displayOrder() != given.displayOrder()) lose("the display order");
    if (kept.replaces != given.replaces) lose("which of the art's colours each entry replaces");
    return losses;
}

}  // namespace
}  // namespace detail

PaletteFile loadPalette(const std::filesystem::path& file, std::vector<std::filesystem::path>& filesRead) {
    filesRead.push_back(file);
    if (std::optional<PaletteFile> palette = detail::readPaletteFile(file)) return *std::move(palette);
    if (isPaletteTable(file))
        throw Error("this is a table of palettes, and not one", "Give it to `celdye recolor` as --table.")
            .in(detail::toUtf8(file));
    const ImportResult imported = importWithReport(file);
    filesRead.insert(filesRead.end(), imported.files.begin(), imported.files.end());
    PaletteFile palette = detail::paletteOfAsset(*imported.asset);
    if (palette.colors.empty()) throw Error("the sprite has no colours").in(detail::toUtf8(file));
    return palette;
}

PaletteFile loadPalette(const std::filesystem::path& file) {
    std::vector<std::filesystem::path> unused;
    return loadPalette(file, unused);
}

PaletteFile parsePalette(std::span<const std::uint8_t> bytes) {
    const std::string_view text = detail::textBody(detail::asText(bytes));
    const std::optional<PaletteFile> palette =
        detail::ownPalette(bytes, text.starts_with('{') || text.starts_with('[') ? ".json" : ".hex");
    if (!palette) throw Error("this JSON is not a palette");
    return *palette;
}

Look applyPalette(const Look& look, const PaletteFile& palette) {
    if (look.asset()->palette().empty())
        throw Error("the art has no palette to replace: it has over 256 colours, or is made of Flash parts",
                    "Dye a ramp, or swap colours with `celdye recolor --from A --to B`.");
    Look result = look.withPalette(palette.replaces.empty() ? palette.colors
                                                            : alignPalette(palette, look.asset()->palette()).colors);
    for (const detail::Dye& dye : look.data().choices.dyes) {
        const DyeTarget target = dye.slot ? DyeTarget{dye.slot, dye.ramp} : DyeTarget{dye.ramp};
        result = dye.swatch ? result.dyed(target, dye.swatch) : result.dyed(target, dye.custom);
    }
    return result;
}

Warnings savePalette(const PaletteFile& palette, const std::filesystem::path& file, std::optional<PaletteFormat> format,
                     const OutputOptions& options) {
    using namespace detail;
    if (!format) format = paletteFormatOf(file);
    Bytes bytes;
    Warnings losses;
    naming(toUtf8(file), [&] {
        bytes = encodePalette(palette, *format);
        losses = lossesBetween(palette, decodePalette(bytes, *format).value(), toUtf8(file));
    });
    if (format == PaletteFormat::PaintNet && palette.colors.size() > mostForPaintNet)
        losses.push_back({concat(toUtf8(file), ": Paint.NET reads only the first ", mostForPaintNet, " of its ",
                                 palette.colors.size(), " colours"),
                          toUtf8(file)});
    writeOutput(file, std::move(bytes), paletteKind(file, *format), options);
    return losses;
}

void savePaletteTexture(std::span<const PaletteFile> palettes, const std::filesystem::path& file,
                        const OutputOptions& options) {
    using namespace detail;
    std::vector<Swatch> rows;
    for (const PaletteFile& palette : palettes) rows.push_back({palette.title, palette.colors});
    writeOutput(file, sealPng(writePictureTable(rows), textureCall), sealedBy(textureCall, true), options);
}

std::vector<std::filesystem::path> findPaletteFiles(std::span<const std::filesystem::path> inputs) {
    using namespace detail;
    return expandFolders(inputs, [](const std::filesystem::path& file) {
        return formatByExtension(extensionOf(file)) && belongsAmongPalettes(readFile(file), extensionOf(file));
    });
}

PaletteFormat paletteFormatOf(const std::filesystem::path& file) {
    const std::string extension = detail::extensionOf(file);
    if (const auto format = detail::formatByExtension(extension)) return *format;
    throw Error(detail::concat("no palette format has the extension ", detail::quote(extension)),
                "Use .json, .gpl, .pal, .hex, .txt, .act, .ase or .png.")
        .in(detail::toUtf8(file));
}

}  // namespace celdye
