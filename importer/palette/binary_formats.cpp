#include "importer/palette/binary_formats.hpp"

#include "importer/palette/entries.hpp"
#include "runtime/support/text.hpp"

#include <algorithm>

namespace celdye::detail {
namespace {

constexpr std::size_t riffHeaderLength = 12;
constexpr std::uint16_t riffPaletteVersion = 0x0300;

constexpr std::size_t actEntries = 256;
constexpr std::size_t actTableLength = 3 * actEntries;
constexpr std::uint16_t noTransparentEntry = 0xffff;

PaletteFile readRgbTable(ByteReader& table, std::size_t count, std::size_t stride) {
    PaletteFile palette;
    for (std::size_t i = 0; i < count; ++i) {
        const ByteSpan entry = table.take(stride);
        addEntry(palette, {entry[0], entry[1], entry[2]});
    }
    return palette;
}

}  // namespace

bool isRiffPalette(ByteSpan bytes) noexcept {
    const std::string_view text = asText(bytes);
    return text.size() >= riffHeaderLength && text.starts_with("RIFF") && text.substr(8, 4) == "PAL ";
}

PaletteFile readRiffPalette(ByteSpan bytes) {
    ByteReader reader{bytes};
    reader.take(riffHeaderLength);
    while (asText(reader.take(4)) != "data") {
        const std::uint64_t length = reader.read<std::uint32_t>();
        reader.take(length + length % 2);
    }
    reader.take(6);  // The chunk's length and the version.
    return readRgbTable(reader, reader.read<std::uint16_t>(), 4);
}

Bytes writeRiffPalette(const PaletteFile& palette) {
    const auto length = static_cast<std::uint32_t>(4 + 4 * palette.colors.size());
    Bytes bytes;
    appendBytes(bytes, asBytes("RIFF"));
    appendNumber<std::uint32_t>(bytes, length + 12);
    appendBytes(bytes, asBytes("PAL data"));
    appendNumber<std::uint32_t>(bytes, length);
    appendNumber<std::uint16_t>(bytes, riffPaletteVersion);
    appendNumber<std::uint16_t>(bytes, static_cast<std::uint16_t>(palette.colors.size()));
    for (const Color color : palette.colors) bytes.insert(bytes.end(), {color.r, color.g, color.b, 0});
    return bytes;
}

bool hasActLength(ByteSpan bytes) noexcept {
    return bytes.size() == actTableLength || bytes.size() == actTableLength + 4;
}

PaletteFile readActPalette(ByteSpan bytes) {
    if (!hasActLength(bytes))
        throw Error(concat("an .act file has 768 or 772 bytes, and this has ", bytes.size()), "Save or copy it again.");
    ByteReader reader{bytes};
    PaletteFile palette = readRgbTable(reader, actEntries, 3);
    if (reader.remaining() == 0) return palette;

    const std::size_t count = reader.read<std::uint16_t, std::endian::big>();
    if (count > 0 && count < actEntries) palette.colors.resize(count);
    // Aseprite writes 0 here for every palette, so only another index says anything.
    const std::size_t clear = reader.read<std::uint16_t, std::endian::big>();
    if (clear > 0 && clear < palette.colors.size()) palette.colors[clear].a = 0;
    return palette;
}

Bytes writeActPalette(const PaletteFile& palette) {
    const std::vector<Color>& colors = palette.colors;
    if (colors.size() > actEntries)
        throw Error(concat(colors.size(), " colours is past an .act file's limit of 256"), "Save it as .gpl.");
    Bytes bytes;
    for (const Color color : colors) bytes.insert(bytes.end(), {color.r, color.g, color.b});
    bytes.resize(actTableLength);
    appendNumber<std::uint16_t, std::endian::big>(bytes, static_cast<std::uint16_t>(colors.size()));
    const auto clear = std::ranges::find(colors, 0, &Color::a);
    appendNumber<std::uint16_t, std::endian::big>(
        bytes, clear == colors.end() ? noTransparentEntry : static_cast<std::uint16_t>(clear - colors.begin()));
    return bytes;
}

}  // namespace celdye::detail
