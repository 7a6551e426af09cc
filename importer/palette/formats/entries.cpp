#include "importer/palette/formats/entries.hpp"

#include <celdye/palette_file.hpp>

#include "importer/base/image/color_tally.hpp"
#include "importer/palette/formats/lines.hpp"
#include "runtime/support/limits.hpp"
#include "runtime/support/text.hpp"

#include <algorithm>
#include <map>
#include <numeric>

namespace celdye {
namespace detail {
namespace {

void checkEntryCount(std::size_t count) {
    if (count > maxPaletteEntries)
        throw Error(concat("the palette is past the limit of ", maxPaletteEntries, " colours"));
}

std::vector<std::size_t> indicesUpTo(std::size_t count) {
    std::vector<std::size_t> indices(count);
    std::iota(indices.begin(), indices.end(), std::size_t{0});
    return indices;
}

void addNamedEntries(std::vector<std::size_t>& entries, std::string_view name, const PaletteFile& palette) {
    const std::size_t before = entries.size();
    for (std::size_t i = 0; i < palette.names.size(); ++i)
        if (!name.empty() && palette.names[i] == name) entries.push_back(i);
    if (entries.size() == before) throw unknownName("entry named", name, palette.names, std::identity{});
}

}  // namespace

void addEntry(PaletteFile& palette, Color color, std::string_view name) {
    checkEntryCount(palette.colors.size() + 1);
    palette.colors.push_back(color);
    if (name.empty()) return;
    palette.names.resize(palette.colors.size());
    palette.names.back() = name;
}

void checkPalette(const PaletteFile& palette) {
    const std::size_t count = palette.colors.size();
    if (count == 0) throw Error("the palette has no colours");
    checkEntryCount(count);
    if (palette.names.size() > count)
        throw Error(concat("the palette has ", palette.names.size(), " names for ", count, " colours"));
    if (!palette.replaces.empty() && palette.replaces.size() != count)
        throw Error(concat("the palette has ", count, " colours, but replaces ", palette.replaces.size()));
    std::vector<std::size_t> sorted = palette.displayOrder();
    std::ranges::sort(sorted);
    if (sorted != indicesUpTo(count))
        throw Error(concat("the palette's order must have each index from 0 to ", count - 1, " once"));
}

void checkEntry(std::size_t index, const PaletteFile& palette) {
    if (index < palette.colors.size()) return;
    throw Error(concat("no entry ", index, " in a palette of ", palette.colors.size()), "Entries count from 0.");
}

bool hasAlpha(const PaletteFile& palette) noexcept {
    return std::ranges::any_of(palette.colors, [](Color color) { return color.a < 255; });
}

}  // namespace detail

std::string_view PaletteFile::nameOf(std::size_t index) const noexcept {
    return index < names.size() ? std::string_view{names[index]} : std::string_view{};
}

std::vector<std::size_t> PaletteFile::displayOrder() const {
    return order.empty() ? detail::indicesUpTo(colors.size()) : order;
}

std::vector<std::size_t> PaletteFile::findEntries(std::span<const std::string> choices) const {
    using namespace detail;
    std::vector<std::size_t> entries;
    for (const std::string_view piece : choices) {
        const std::vector<std::string_view> ends = split(piece, '-');
        const std::optional<std::size_t> first = parseWhole(trim(ends.front()));
        const std::optional<std::size_t> last = parseWhole(trim(ends.back()));
        if (!first || !last || ends.size() > 2) {
            addNamedEntries(entries, trim(piece), *this);
            continue;
        }
        checkEntry(std::max(*first, *last), *this);
        for (std::size_t i = std::min(*first, *last); i <= std::max(*first, *last); ++i) entries.push_back(i);
    }
    return entries;
}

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
        if (palette.nameOf(i).empty()) continue;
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
    const Grade grade = Grade::overlay(overlay.color, overlay.strength, overlay.mode);
    std::vector<bool> chosen(palette.colors.size(), overlay.entries.empty());
    for (const std::size_t entry : overlay.entries) {
        detail::checkEntry(entry, palette);
        chosen[entry] = true;
    }
    for (std::size_t i = 0; i < palette.colors.size(); ++i)
        if (chosen[i]) palette.colors[i] = grade(palette.colors[i]);
    return palette;
}

Picture paletteTexture(std::span<const PaletteFile> palettes) {
    std::size_t width = 0;
    for (const PaletteFile& palette : palettes) width = std::max(width, palette.colors.size());
    detail::checkLimit(width, detail::maxPaletteEntries, "colours");
    detail::checkLimit(palettes.size(), maxCanvasSide, "palettes");
    Picture texture{{static_cast<int>(width), static_cast<int>(palettes.size())}};
    for (std::size_t row = 0; row < palettes.size(); ++row)
        std::ranges::copy(palettes[row].colors, texture.pixels().subspan(row * width).begin());
    return texture;
}

}  // namespace celdye
