#include "importer/palette/formats/formats.hpp"

#include "importer/base/files/folders.hpp"
#include "importer/base/image/gif.hpp"
#include "importer/base/image/image_file.hpp"
#include "importer/palette/formats/art_palette.hpp"
#include "importer/palette/formats/entries.hpp"
#include "importer/palette/formats/lines.hpp"
#include "importer/read/aseprite/chunks.hpp"
#include "runtime/support/text.hpp"

#include <algorithm>
#include <array>
#include <fstream>

namespace celdye {
namespace detail {
namespace {

/// In the order of `PaletteFormat`. A name is the extension, where the format has one to itself.
constexpr auto paletteFormatNames =
    std::to_array<std::string_view>({"json", "gpl", "pal", "hex", "txt", "act", "ase", "png", "riff", "lospec"});

std::optional<PaletteFormat> formatBySignature(ByteSpan bytes) {
    if (isPng(bytes) || isGif(bytes)) return PaletteFormat::Png;
    if (isAdobeSwatch(bytes)) return PaletteFormat::AdobeSwatch;
    if (isRiffPalette(bytes)) return PaletteFormat::Riff;
    const std::string_view text = textBody(asText(bytes));
    const std::string start = lowerCase(text.substr(0, 16));
    if (start.starts_with("gimp palette")) return PaletteFormat::Gimp;
    if (start.starts_with("jasc-pal")) return PaletteFormat::Jasc;
    if (start.starts_with(";paint.net") || start.starts_with("; paint.net")) return PaletteFormat::PaintNet;
    return std::nullopt;
}

}  // namespace

std::optional<PaletteFormat> detectPaletteFormat(ByteSpan bytes, std::string_view extension) {
    if (const std::optional<PaletteFormat> format = formatBySignature(bytes)) return format;
    if (extension == ".pal" && hasActLength(bytes)) return PaletteFormat::Act;
    if (extension == ".ase") return std::nullopt;  // With no signature, it is a sprite.
    for (const std::string_view image : {".gif", ".bmp", ".tga", ".webp", ".jpg", ".jpeg"})
        if (extension == image) return PaletteFormat::Png;
    return formatByExtension(extension);
}

std::optional<PaletteFormat> formatByExtension(std::string_view extension) {
    for (std::size_t i = 0; i <= static_cast<std::size_t>(PaletteFormat::Png); ++i)
        if (extension == concat(".", paletteFormatNames[i])) return static_cast<PaletteFormat>(i);
    return std::nullopt;
}

std::optional<PaletteFile> decodePalette(ByteSpan bytes, PaletteFormat format) {
    switch (format) {
        case PaletteFormat::Json:
        case PaletteFormat::Lospec: return readJsonPalette(asText(bytes));
        case PaletteFormat::Gimp: return readGimpPalette(asText(bytes));
        case PaletteFormat::Jasc: return readJascPalette(asText(bytes));
        case PaletteFormat::Hex: return readHexPalette(asText(bytes));
        case PaletteFormat::PaintNet: return readPaintNetPalette(asText(bytes));
        case PaletteFormat::Act: return readActPalette(bytes);
        case PaletteFormat::AdobeSwatch: return readAdobeSwatch(bytes);
        case PaletteFormat::Png: return readImagePalette(bytes);
        case PaletteFormat::Riff: return readRiffPalette(bytes);
    }
    throw Error("there is no such palette format");
}

std::optional<PaletteFile> ownPalette(ByteSpan bytes, std::string_view extension) {
    if (aseprite::hasMagicNumber(bytes) && extension != ".act") return readAsepritePalette(bytes);
    const std::optional<PaletteFormat> format = detectPaletteFormat(bytes, extension);
    std::optional<PaletteFile> palette = format ? decodePalette(bytes, *format) : std::nullopt;
    if (palette) checkPalette(*palette);
    return palette;
}

bool belongsAmongPalettes(ByteSpan bytes, std::string_view extension) {
    if (extension != ".txt" || formatBySignature(bytes)) return !sealedBy(textureCall).recognises(bytes);
    // A damaged palette still has some line that is a colour, and is reported.
    bool hasColor = false;
    forEachLine(asText(bytes), [&](std::string_view line) {
        try {
            hasColor = hasColor || !readPaintNetPalette(line).colors.empty();
        } catch (const Error&) {
            hasColor = line.find('\0') != std::string_view::npos;  // UTF-16 hides what it is.
        }
    });
    return hasColor;
}

bool isPictureFile(const std::filesystem::path& file) {
    constexpr auto extensions = std::to_array<std::string_view>({".png", ".apng", ".gif", ".webp", ".bmp", ".tga"});
    return std::ranges::count(extensions, extensionOf(file)) != 0;
}

bool isArtFile(const std::filesystem::path& file) {
    const std::string extension = extensionOf(file);
    if (extension != ".ase") return extension == ".aseprite" || isPictureFile(file);
    std::string start(4, '\0');
    std::ifstream{file, std::ios::binary}.read(start.data(), std::ssize(start));
    return !isAdobeSwatch(asBytes(start));
}

FileKind paletteKind(const std::filesystem::path& file, PaletteFormat format) {
    const auto isPalette = [format, extension = extensionOf(file)](ByteSpan bytes) {
        const auto holdsColors = [&](PaletteFormat form) {
            if (form == PaletteFormat::Png) return isPng(bytes) && isSwatchStrip(bytes);
            return !decodePalette(bytes, form).value_or(PaletteFile{}).colors.empty();
        };
        // `--format` can put a palette under any name.
        return holdsColors(formatBySignature(bytes).value_or(format)) ||
               holdsColors(formatByExtension(extension).value_or(format));
    };
    return {"a palette file", isPalette};
}

}  // namespace detail

std::vector<std::uint8_t> encodePalette(const PaletteFile& palette, PaletteFormat format) {
    using namespace detail;
    checkPalette(palette);
    switch (format) {
        case PaletteFormat::Json: return toBytes(writeJsonPalette(palette));
        case PaletteFormat::Lospec: return toBytes(writeLospecPalette(palette));
        case PaletteFormat::Gimp: return toBytes(writeGimpPalette(palette));
        case PaletteFormat::Jasc: return toBytes(writeJascPalette(palette));
        case PaletteFormat::Hex: return toBytes(writeHexPalette(palette));
        case PaletteFormat::PaintNet: return toBytes(writePaintNetPalette(palette));
        case PaletteFormat::Act: return writeActPalette(palette);
        case PaletteFormat::AdobeSwatch: return writeAdobeSwatch(palette);
        case PaletteFormat::Png: return writePngStrip(palette);
        case PaletteFormat::Riff: return writeRiffPalette(palette);
    }
    throw Error("there is no such palette format");
}

PaletteFormat paletteFormatNamed(std::string_view name) {
    using namespace detail;
    const auto index = std::ranges::find(paletteFormatNames, lowerCase(name)) - paletteFormatNames.begin();
    if (index == std::ssize(paletteFormatNames)) throw unknownName("palette format", name, paletteFormatNames);
    return static_cast<PaletteFormat>(index);
}

}  // namespace celdye
