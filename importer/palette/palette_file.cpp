#include <celdye/palette_file.hpp>

#include <celdye/import.hpp>

#include "importer/aseprite/chunks.hpp"
#include "importer/io/naming.hpp"
#include "importer/io/write_file.hpp"
#include "importer/palette/art_files.hpp"
#include "importer/palette/entries.hpp"
#include "importer/palette/folders.hpp"
#include "importer/palette/formats.hpp"
#include "importer/palette/sprite_palette.hpp"
#include "runtime/support/read_file.hpp"
#include "runtime/support/text.hpp"

#include <algorithm>
#include <iterator>

namespace celdye {
namespace detail {
namespace {

/// Nothing if it holds no palette of its own, and so has to be imported.
std::optional<PaletteFile> readPaletteFile(const std::filesystem::path& file) {
    const Bytes bytes = readFile(file);
    return naming(toUtf8(file), [&]() -> std::optional<PaletteFile> {
        if (aseprite::hasMagicNumber(bytes) && extensionOf(file) != ".act") return readAsepritePalette(bytes);
        const std::optional<PaletteFormat> format = detectPaletteFormat(bytes, extensionOf(file));
        std::optional<PaletteFile> palette = format ? decodePalette(bytes, *format) : std::nullopt;
        if (palette) checkPalette(*palette);
        return palette;
    });
}

Warnings lossesBetween(const PaletteFile& given, const PaletteFile& kept, const std::string& file) {
    Warnings losses;
    const auto lose = [&](std::string_view what) {
        losses.push_back({concat(file, ": this format does not keep ", what, ", which celdye's own .json does"), file});
    };
    if (kept.colors != given.colors) lose("alpha");
    if (kept.names.empty() && !std::ranges::all_of(given.names, &std::string::empty)) lose("the entries' names");
    if (displayOrder(kept) != displayOrder(given)) lose("the display order");
    return losses;
}

}  // namespace

std::vector<std::filesystem::path> artFilesBehind(std::span<const std::filesystem::path> files) {
    std::vector<std::filesystem::path> art;
    for (const std::filesystem::path& file : files) {
        if (isArtFile(file))
            art.push_back(file);
        else if (!readPaletteFile(file))
            std::ranges::copy(importWithReport(file).files, std::back_inserter(art));
    }
    return art;
}

}  // namespace detail

PaletteFile loadPalette(const std::filesystem::path& file) {
    if (std::optional<PaletteFile> palette = detail::readPaletteFile(file)) return *std::move(palette);
    PaletteFile palette = detail::paletteOfAsset(*importAsset(file));
    if (palette.colors.empty()) throw Error("the sprite has no colours").in(detail::toUtf8(file));
    return palette;
}

void savePalette(const PaletteFile& palette, const std::filesystem::path& file) {
    savePalette(palette, file, paletteFormatOf(file));
}

Warnings savePalette(const PaletteFile& palette, const std::filesystem::path& file, PaletteFormat format) {
    using namespace detail;
    Bytes bytes;
    Warnings losses;
    naming(toUtf8(file), [&] {
        bytes = encodePalette(palette, format);
        losses = lossesBetween(palette, decodePalette(bytes, format).value(), toUtf8(file));
    });
    writeFile(file, bytes);
    return losses;
}

PaletteFormat paletteFormatOf(const std::filesystem::path& file) {
    const std::string extension = detail::extensionOf(file);
    if (const auto format = detail::formatByExtension(extension)) return *format;
    throw Error(detail::concat("no palette format has the extension ", detail::quote(extension)),
                "Use .json, .gpl, .pal, .hex, .txt, .act, .ase or .png.")
        .in(detail::toUtf8(file));
}

}  // namespace celdye
