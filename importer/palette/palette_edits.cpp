#include <celdye/palette_file.hpp>

#include "importer/image/color_tally.hpp"
#include "importer/palette/entries.hpp"
#include "runtime/color/blend_names.hpp"
#include "runtime/support/limits.hpp"
#include "runtime/support/text.hpp"

#include <algorithm>
#include <cmath>

namespace celdye {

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
