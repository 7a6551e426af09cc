#include "tools/studio/model/palette_commands.hpp"

#include "importer/edit/edit.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

namespace celdye::studio {
namespace {

struct Hsl {
    float hue;  ///< In twelfths of a turn.
    float saturation;
    float lightness;
};

Hsl toHsl(Color color) {
    const auto [least, most] = std::minmax({color.r, color.g, color.b});
    const auto chroma = static_cast<float>(most - least);
    const float lightness = static_cast<float>(most + least) / 510;
    if (most == least) return {0, 0, lightness};
    const auto hueFrom = [chroma](float primary, int lead) { return primary + 2 * static_cast<float>(lead) / chroma; };
    const float hue = most == color.r   ? hueFrom(0, color.g - color.b)
                      : most == color.g ? hueFrom(4, color.b - color.r)
                                        : hueFrom(8, color.r - color.g);
    return {hue, chroma / 255 / (1 - std::abs(2 * lightness - 1)), lightness};
}

Color fromHsl(Hsl hsl, std::uint8_t alpha) {
    const float reach = hsl.saturation * std::min(hsl.lightness, 1 - hsl.lightness);
    const auto channel = [&](float offset) {
        const float phase = offset + hsl.hue - 12 * std::floor((offset + hsl.hue) / 12);
        const float level = hsl.lightness - reach * std::clamp(std::min(phase - 3, 9 - phase), -1.F, 1.F);
        return static_cast<std::uint8_t>(std::lround(255 * level));
    };
    return {channel(0), channel(8), channel(4), alpha};
}

std::vector<Color> parseColors(std::string_view text) {
    std::string words{text};
    std::ranges::replace_if(
        words, [](char letter) { return std::string_view{",;\"[]\t\r\n"}.find(letter) != std::string_view::npos; },
        ' ');
    std::vector<Color> colors;
    for (const std::string_view word : detail::split(words, ' '))
        if (!word.empty()) colors.push_back(parseColor(word));
    if (colors.empty()) throw Error("the clipboard holds no colours", "Copy some, such as #d03c44, first.");
    return colors;
}

}  // namespace

PaletteFile setEntries(PaletteFile palette, Entries entries, Color color) {
    for (const std::size_t entry : entries) palette.colors[entry] = color;
    return palette;
}

PaletteFile setAlpha(PaletteFile palette, Entries entries, std::uint8_t alpha) {
    for (const std::size_t entry : entries) palette.colors[entry].a = alpha;
    return palette;
}

PaletteFile shiftEntries(PaletteFile palette, Entries entries, HslShift shift) {
    for (const std::size_t entry : entries) {
        Color& color = palette.colors[entry];
        const Hsl hsl = toHsl(color);
        // Saturation is scaled, so that greys, which have no hue, do not turn red.
        color = fromHsl({hsl.hue + shift.hue / 30, std::clamp(hsl.saturation * (1 + shift.saturation), 0.F, 1.F),
                         std::lerp(hsl.lightness, shift.lightness > 0 ? 1.F : 0.F, std::abs(shift.lightness))},
                        color.a);
    }
    return palette;
}

PaletteFile nameEntry(PaletteFile palette, std::size_t entry, std::string name) {
    palette.names.resize(palette.colors.size());
    palette.names[entry] = std::move(name);
    return palette;
}

PaletteFile moveEntries(PaletteFile palette, Entries entries, std::size_t target) {
    const auto moves = [&](std::size_t entry) { return std::ranges::count(entries, entry) != 0; };
    if (entries.empty() || moves(target)) return palette;
    std::vector<std::size_t>& order = palette.order;
    const bool forward = std::ranges::find(order, entries.front()) < std::ranges::find(order, target);
    std::erase_if(order, moves);
    order.insert(std::ranges::find(order, target) + (forward ? 1 : 0), entries.begin(), entries.end());
    return palette;
}

std::string copyColors(const PaletteFile& palette, Entries entries) {
    std::string text;
    for (const std::size_t entry : entries) text += (text.empty() ? "" : " ") + toShortHex(palette.colors[entry]);
    return text;
}

PaletteFile pasteColors(PaletteFile palette, Entries entries, std::string_view text) {
    const std::vector<Color> colors = parseColors(text);
    if (colors.size() == 1) return setEntries(std::move(palette), entries, colors.front());
    if (entries.size() == 1) entries = Entries{std::ranges::find(palette.order, entries.front()), palette.order.end()};
    for (std::size_t i = 0; i < std::min(colors.size(), entries.size()); ++i) palette.colors[entries[i]] = colors[i];
    return palette;
}

}  // namespace celdye::studio
