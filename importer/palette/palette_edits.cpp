#include <celdye/palette_file.hpp>

#include "importer/image/color_tally.hpp"
#include "importer/palette/entries.hpp"
#include "runtime/color/blend_names.hpp"
#include "runtime/support/limits.hpp"
#include "runtime/support/text.hpp"

#include <algorithm>
#include <cmath>
#include <map>

namespace celdye {

PaletteFile alignPalette(const PaletteFile& palette, std::span<const Color> art) {
    const auto keyOf = [](Color color) { return std::pair{detail::rgbKey(color), color.a}; };
    std::multimap<decltype(keyOf({})), std::size_t> freeEntries;
    for (std::size_t entry = 0; entry < art.size(); ++entry) freeEntries.emplace(keyOf(art[entry]), entry);

    PaletteFile aligned{.colors{art.begin(), art.end()}, .title = palette.title, .replaces{art.begin(), art.end()}};
    std::vector<std::size_t> places(palette.colors.size(), art.size());
    for (std::size_t i = 0; i < places.size(); ++i) {
        if (palette.replaces.empty()) {
            places[i] = i;
        } else if (i < palette.replaces.size()) {
            const auto [first, last] = freeEntries.equal_range(keyOf(palette.replaces[i]));
            if (first != last) places[i] = freeEntries.extract(first).mapped();
        }
        if (places[i] >= art.size()) continue;
        aligned.colors[places[i]] = palette.colors[i];
        if (detail::entryName(palette, i).empty()) continue;
        aligned.names.resize(std::max(aligned.names.size(), places[i] + 1));
        aligned.names[places[i]] = palette.names[i];
    }

    std::vector<bool> ordered(art.size());
    const auto order = [&](std::size_t entry) {
        if (entry >= art.size() || ordered[entry]) return;
        ordered[entry] = true;
        aligned.order.push_back(entry);
    };
    for (const std::size_t i : palette.order)
        if (i < places.size()) order(places[i]);
    for (std::size_t entry = 0; entry < art.size(); ++entry) order(entry);
    if (std::ranges::is_sorted(aligned.order)) aligned.order.clear();
    return aligned;
}

PaletteFile overlayPalette(PaletteFile palette, const Overlay& overlay) {
    if (overlay.mode == BlendMode::Alpha || overlay.mode == BlendMode::Erase)
        throw Error(detail::concat("the blend mode ", detail::quote(detail::blendModeName(overlay.mode)),
                                   " changes only alpha, which an overlay keeps"));
    std::vector<bool> chosen(palette.colors.size(), overlay.entries.empty());
    for (const std::size_t entry : overlay.entries) {
        detail::checkEntry(entry, palette);
        chosen[entry] = true;
    }
    const auto opacity = static_cast<std::uint8_t>(std::lround(std::fmin(std::fmax(overlay.strength, 0.F), 1.F) * 255));
    for (std::size_t i = 0; i < palette.colors.size(); ++i) {
        Color& color = palette.colors[i];
        if (!chosen[i] || color.a == 0) continue;
        color = detail::withAlpha(blend(detail::withAlpha(color, 255), overlay.color, overlay.mode, opacity), color.a);
    }
    return palette;
}

Picture paletteTexture(std::span<const PaletteFile> palettes) {
    std::size_t width = 0;
    for (const PaletteFile& palette : palettes) width = std::max(width, palette.colors.size());
    detail::checkLimit(width, detail::maxPaletteEntries, "colours");
    detail::checkLimit(palettes.size(), detail::maxCanvasSide, "palettes");
    Picture texture{{static_cast<int>(width), static_cast<int>(palettes.size())}};
    for (std::size_t row = 0; row < palettes.size(); ++row)
        std::ranges::copy(palettes[row].colors, texture.pixels().subspan(row * width).begin());
    return texture;
}

}  // namespace celdye
