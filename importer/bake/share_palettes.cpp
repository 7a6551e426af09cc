#include "importer/bake/color_table.hpp"
#include "importer/bake/index_colors.hpp"
#include "importer/bake/palettes.hpp"
#include "importer/io/parallel.hpp"

#include <map>
#include <optional>
#include <string>
#include <utility>

namespace celdye::detail {
namespace {

/// Where an old palette went.
struct PaletteMove {
    PaletteId palette;
    std::optional<EntryMap> entries{};
};

/// Leaves the table as it was if the colours do not all fit.
std::optional<EntryMap> addColors(ColorTable& table, std::span<const Color> colors) {
    const std::size_t known = table.colors().size();
    EntryMap entries{};
    for (std::size_t i = 0; i < colors.size(); ++i) {
        const int entry = table.entryFor(colors[i]);
        if (entry == ColorTable::full) {
            table.shrinkTo(known);
            return std::nullopt;
        }
        entries[i] = static_cast<std::uint8_t>(entry);
    }
    return entries;
}

std::vector<PaletteMove> mergePalettes(Draft& draft) {
    const std::vector<Palette> old = std::exchange(draft.palettes, {});
    const std::vector<bool> madeUp = std::exchange(draft.madeUp, {});
    const auto start = [&](std::size_t from) {
        draft.palettes.push_back({.colors = old[from].colors});
        draft.madeUp.push_back(madeUp[from]);
        return PaletteId{draft.palettes.size() - 1};
    };

    std::vector<PaletteMove> moves;
    std::map<std::string, PaletteId> byColors;
    ColorTable table;
    PaletteId open;
    for (std::size_t i = 0; i < old.size(); ++i) {
        const std::vector<Color>& colors = old[i].colors;
        if (!madeUp[i]) {
            PaletteId& twin = byColors[{reinterpret_cast<const char*>(colors.data()), colors.size() * sizeof(Color)}];
            if (!twin) twin = start(i);
            moves.push_back({twin});
            continue;
        }
        std::optional<EntryMap> entries = open ? addColors(table, colors) : std::nullopt;
        if (!entries) {
            open = start(i);
            table = {};
            entries = addColors(table, colors);
        }
        draft.palettes[open.index()].colors = table.colors();
        moves.push_back({open, entries});
    }
    return moves;
}

}  // namespace

void sharePalettes(Draft& draft, unsigned threads) {
    const std::vector<PaletteMove> moves = mergePalettes(draft);
    // A made-up palette is the only one that its images are shown with.
    std::vector<const EntryMap*> newEntries(draft.images.size());
    for (Frame& frame : draft.frames) {
        for (Cel& cel : frame.cels) {
            if (!cel.palette) continue;
            const PaletteMove& move = moves[cel.palette.index()];
            cel.palette = move.palette;
            if (move.entries) newEntries[cel.image.index()] = &*move.entries;
        }
    }
    const auto remap = [&](std::size_t image) {
        if (newEntries[image] != nullptr) remapEntries(draft.images[image], *newEntries[image]);
    };
    parallelFor(draft.images.size(), remap, threads);
}

}  // namespace celdye::detail
