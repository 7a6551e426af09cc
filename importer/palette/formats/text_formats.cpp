#include "importer/palette/formats/formats.hpp"

#include "importer/palette/formats/entries.hpp"
#include "importer/palette/formats/lines.hpp"
#include "runtime/support/text.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

namespace celdye::detail {
namespace {

/// What GIMP and Aseprite write for an entry with no name. Aseprite skips a line that has none.
constexpr std::string_view unnamedEntry = "Untitled";

std::uint8_t takeChannel(std::string_view& line) {
    const std::string_view word = takeWord(line);
    const std::optional<std::size_t> value = parseWhole(word);
    if (value && *value <= 255) return static_cast<std::uint8_t>(*value);
    throw Error(word.empty() ? "the colour lacks a number" : quote(word) + " is not a number from 0 to 255",
                "Write red, green and blue with spaces between them.");
}

Color takeRgb(std::string_view& line) { return {takeChannel(line), takeChannel(line), takeChannel(line)}; }

std::string asOneLine(std::string_view text) {
    std::string line{text};
    std::ranges::replace(line, '\n', ' ');
    std::ranges::replace(line, '\r', ' ');
    return std::string{trim(line)};
}

/// False if the line is no `Key: value`.
bool readGimpProperty(std::string_view line, PaletteFile& palette, bool& withAlpha) {
    if (lowerCase(line).starts_with("columns")) return true;  // Some programs leave out its colon.
    const std::size_t colon = line.find(':');
    const std::string key = lowerCase(trim(line.substr(0, colon)));
    if (colon == std::string_view::npos || key.empty() || key[0] < 'a' || key[0] > 'z') return false;
    const std::string_view value = trim(line.substr(colon + 1));
    if (key == "name") palette.title = value;
    if (key == "channels") withAlpha = lowerCase(value) == "rgba";
    return true;
}

Color parseListedColor(std::string_view word, bool alphaFirst) {
    const bool likeCss = word.starts_with('#');
    const std::string_view digits = word.substr(lowerCase(word).starts_with("0x") ? 2 : 0);
    // Three digits with no # are more likely half a line than the short form.
    if (!likeCss && digits.size() < 6) throw Error(quote(word) + " is not a colour", "Write all six digits.");
    const Color color = parseColor(digits);
    return alphaFirst && !likeCss && digits.size() == 8 ? Color{color.g, color.b, color.a, color.r} : color;
}

PaletteFile readHexList(std::string_view text, bool alphaFirst) {
    PaletteFile palette;
    forEachLine(text, [&](std::string_view line) {
        line = trim(line.substr(0, std::min(line.find(';'), line.find("//"))));
        if (line.empty() || line == "#" || line.starts_with("# ")) return;
        checkedUtf8(line);
        for (std::string_view piece : split(line, ','))
            for (piece = trim(piece); !piece.empty();) addEntry(palette, parseListedColor(takeWord(piece), alphaFirst));
    });
    return palette;
}

}  // namespace

PaletteFile readGimpPalette(std::string_view text) {
    PaletteFile palette;
    bool started = false;
    bool withAlpha = false;
    forEachLine(text, [&](std::string_view line) {
        if (line.starts_with('#')) return;
        checkedUtf8(line);
        if (!started && lowerCase(line) != "gimp palette") throw Error("a .gpl file starts with \"GIMP Palette\"");
        if (!std::exchange(started, true) || readGimpProperty(line, palette, withAlpha)) return;
        Color color = takeRgb(line);
        if (withAlpha) color.a = takeChannel(line);
        addEntry(palette, color, line == unnamedEntry ? "" : line);
    });
    return palette;
}

std::string writeGimpPalette(const PaletteFile& palette) {
    const bool withAlpha = hasAlpha(palette);
    std::string text = "GIMP Palette\n";
    if (!palette.title.empty()) text += concat("Name: ", asOneLine(palette.title), "\n");
    text += withAlpha ? "Channels: RGBA\n#\n" : "#\n";
    for (std::size_t i = 0; i < palette.colors.size(); ++i) {
        const Color color = palette.colors[i];
        const std::string name = asOneLine(palette.nameOf(i));
        text += fmt::format("{:3} {:3} {:3}", color.r, color.g, color.b);
        if (withAlpha) text += fmt::format(" {:3}", color.a);
        text += concat("\t", name.empty() ? unnamedEntry : name, "\n");
    }
    return text;
}

PaletteFile readJascPalette(std::string_view text) {
    PaletteFile palette;
    std::size_t lines = 0;
    std::optional<std::size_t> count;
    forEachLine(text, [&](std::string_view line) {
        if (line.starts_with('#')) return;
        checkedUtf8(line);
        if (++lines == 1 && lowerCase(line) != "jasc-pal")
            throw Error(R"(a .pal file starts with "JASC-PAL" or "RIFF")");
        if (lines <= 2) return;
        if (lines == 3) {
            count = parseWhole(line);
            if (!count) throw Error(quote(line) + " is not the number of colours");
            return;
        }
        Color color = takeRgb(line);
        if (!line.empty()) color.a = takeChannel(line);
        if (!line.empty()) throw Error(quote(line) + " follows the colour", "Write one colour on each line.");
        addEntry(palette, color);
    });
    if (count && *count != palette.colors.size())
        throw Error(concat("the header says ", *count, " colours, but ", palette.colors.size(), " follow"),
                    "If the file is whole, correct the number on its third line.");
    return palette;
}

std::string writeJascPalette(const PaletteFile& palette) {
    const bool withAlpha = hasAlpha(palette);
    std::string text = concat("JASC-PAL\r\n0100\r\n", palette.colors.size(), "\r\n");
    for (const Color color : palette.colors)
        text += concat(color.r, " ", color.g, " ", color.b, withAlpha ? concat(" ", color.a) : "", "\r\n");
    return text;
}

PaletteFile readHexPalette(std::string_view text) { return readHexList(text, false); }

std::string writeHexPalette(const PaletteFile& palette) {
    std::string text;
    for (const Color color : palette.colors) text += toShortHex(color).substr(1) + "\n";
    return text;
}

PaletteFile readPaintNetPalette(std::string_view text) { return readHexList(text, true); }

std::string writePaintNetPalette(const PaletteFile& palette) {
    std::string text = "; paint.net Palette File\r\n";
    for (const Color color : palette.colors)
        text += fmt::format("{:02X}{:02X}{:02X}{:02X}\r\n", color.a, color.r, color.g, color.b);
    return text;
}

}  // namespace celdye::detail
