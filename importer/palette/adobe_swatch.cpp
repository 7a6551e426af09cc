#include "importer/palette/adobe_swatch.hpp"

#include "importer/palette/entries.hpp"
#include "importer/palette/lines.hpp"
#include "runtime/support/limits.hpp"
#include "runtime/support/text.hpp"

#include <array>
#include <cmath>

namespace celdye::detail {
namespace {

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
        const Bytes block = swatchBlock(palette.colors[i], entryName(palette, i));
        appendNumber<std::uint16_t, big>(bytes, colorBlock);
        appendNumber<std::uint32_t, big>(bytes, static_cast<std::uint32_t>(block.size()));
        appendBytes(bytes, block);
    }
    return bytes;
}

}  // namespace celdye::detail
