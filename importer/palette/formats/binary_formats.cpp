#include "importer/palette/formats/entries.hpp"
#include "importer/palette/formats/formats.hpp"
#include "importer/palette/formats/lines.hpp"
#include "runtime/support/limits.hpp"
#include "runtime/support/text.hpp"

#include <algorithm>
#include <array>
#include <cmath>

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

constexpr std::endian big = std::endian::big;
constexpr std::string_view swatchSignature = "ASEF";
constexpr std::uint32_t swatchVersion = 0x0001'0000;
constexpr std::uint16_t colorBlock = 1;
constexpr std::uint16_t processColor = 2;

std::uint8_t unitToByte(double value) {
    return static_cast<std::uint8_t>(std::lround(std::fmin(std::fmax(value, 0), 1) * 255));
}

/// CIE Lab under D50, by the Bradford-adapted sRGB matrix.
Color fromLab(double lightness, double a, double b) {
    const auto expand = [](double t) { return t > 6.0 / 29 ? t * t * t : 108.0 / 841 * (t - 4.0 / 29); };
    const auto encode = [](double linear) {
        return unitToByte(linear <= 0.0031308 ? linear * 12.92 : 1.055 * std::pow(linear, 1 / 2.4) - 0.055);
    };
    const double middle = (lightness + 16) / 116;
    const double x = 0.96422 * expand(middle + a / 500);
    const double y = expand(middle);
    const double z = 0.82521 * expand(middle - b / 200);
    return {encode(3.1338561 * x - 1.6168667 * y - 0.4906146 * z),
            encode(-0.9787684 * x + 1.9161415 * y + 0.0334540 * z),
            encode(0.0719453 * x - 0.2289914 * y + 1.4052427 * z)};
}

std::string readSwatchName(ByteReader& block) {
    std::u16string name;
    for (std::size_t left = block.read<std::uint16_t, big>(); left > 0; --left) name += block.read<char16_t, big>();
    return fromUtf16(name.substr(0, name.find(u'\0')));
}

Color readSwatchColor(ByteReader& block) {
    const std::string model = lowerCase(asText(block.take(4)));
    const auto next = [&block]() -> double { return block.read<float, big>(); };
    if (model == "gray") {
        const std::uint8_t grey = unitToByte(next());
        return {grey, grey, grey};
    }
    const auto [first, second, third] = std::array{next(), next(), next()};
    if (model == "rgb ") return {unitToByte(first), unitToByte(second), unitToByte(third)};
    if (model == "lab ") return fromLab(first * 100, second, third);
    if (model != "cmyk") throw Error("a swatch is not RGB, CMYK, Lab or grey", "The file is damaged. Save it again.");
    const double light = 1 - next();
    return {unitToByte((1 - first) * light), unitToByte((1 - second) * light), unitToByte((1 - third) * light)};
}

Bytes swatchBlock(Color color, std::string_view name) {
    const std::u16string letters = toUtf16(name) + u'\0';
    checkLimit(letters.size(), 0xffff, "letters in a name");
    Bytes block;
    appendNumber<std::uint16_t, big>(block, static_cast<std::uint16_t>(letters.size()));
    for (const char16_t letter : letters) appendNumber<char16_t, big>(block, letter);
    appendBytes(block, asBytes("RGB "));
    for (const float channel : {color.r, color.g, color.b}) appendNumber<float, big>(block, channel / 255);
    appendNumber<std::uint16_t, big>(block, processColor);
    return block;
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

bool isAdobeSwatch(ByteSpan bytes) noexcept { return asText(bytes).starts_with(swatchSignature); }

PaletteFile readAdobeSwatch(ByteSpan bytes) {
    ByteReader reader{bytes};
    reader.take(swatchSignature.size() + sizeof swatchVersion);
    PaletteFile palette;
    for (std::size_t left = reader.read<std::uint32_t, big>(); left > 0; --left) {
        const auto type = reader.read<std::uint16_t, big>();
        ByteReader block{reader.take(reader.read<std::uint32_t, big>())};
        if (type != colorBlock) continue;
        const std::string name = readSwatchName(block);
        addEntry(palette, readSwatchColor(block), name);
    }
    return palette;
}

Bytes writeAdobeSwatch(const PaletteFile& palette) {
    Bytes bytes{swatchSignature.begin(), swatchSignature.end()};
    appendNumber<std::uint32_t, big>(bytes, swatchVersion);
    appendNumber<std::uint32_t, big>(bytes, static_cast<std::uint32_t>(palette.colors.size()));
    for (std::size_t i = 0; i < palette.colors.size(); ++i) {
        const Bytes block = swatchBlock(palette.colors[i], palette.nameOf(i));
        appendNumber<std::uint16_t, big>(bytes, colorBlock);
        appendNumber<std::uint32_t, big>(bytes, static_cast<std::uint32_t>(block.size()));
        appendBytes(bytes, block);
    }
    return bytes;
}

}  // namespace celdye::detail
