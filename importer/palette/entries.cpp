#include "importer/palette/entries.hpp"

#include "importer/palette/lines.hpp"
#include "runtime/support/text.hpp"

#include <algorithm>
#include <numeric>

namespace celdye::detail {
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

std::string_view entryName(const PaletteFile& palette, std::size_t index) noexcept {
    return index < palette.names.size() ? std::string_view{palette.names[index]} : std::string_view{};
}

std::vector<std::size_t> displayOrder(const PaletteFile& palette) {
    return palette.order.empty() ? indicesUpTo(palette.colors.size()) : palette.order;
}

std::vector<std::size_t> findEntries(std::span<const std::string> choices, const PaletteFile& palette) {
    std::vector<std::size_t> entries;
    for (const std::string_view piece : choices) {
        const std::vector<std::string_view> ends = split(piece, '-');
        const std::optional<std::size_t> first = parseWhole(trim(ends.front()));
        const std::optional<std::size_t> last = parseWhole(trim(ends.back()));
        if (!first || !last || ends.size() > 2) {
            addNamedEntries(entries, trim(piece), palette);
            continue;
        }
        checkEntry(std::max(*first, *last), palette);
        for (std::size_t i = std::min(*first, *last); i <= std::max(*first, *last); ++i) entries.push_back(i);
    }
    return entries;
}

void checkPalette(const PaletteFile& palette) {
    const std::size_t count = palette.colors.size();
    if (count == 0) throw Error("the palette has no colours");
    checkEntryCount(count);
    if (palette.names.size() > count)
        throw Error(concat("the palette has ", palette.names.size(), " names for ", count, " colours"));
    if (!palette.replaces.empty() && palette.replaces.size() != count)
        throw Error(concat("the palette has ", count, " colours, but replaces ", palette.replaces.size()));
    std::vector<std::size_t> sorted = displayOrder(palette);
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

std::string shortHex(Color color) { return toHex(color).substr(0, color.a == 255 ? 7 : 9); }

}  // namespace celdye::detail
