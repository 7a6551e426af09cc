#include "importer/build/bake/index_colors.hpp"
#include "importer/base/files/parallel.hpp"
#include "importer/base/image/cuts.hpp"
#include "importer/build/bake/bake.hpp"

#include <algorithm>
#include <bitset>
#include <cstring>
#include <map>
#include <optional>
#include <span>
#include <string>
#include <utility>

namespace celdye::detail {
namespace {

/// Leaves the image and the table as they were if its colours do not fit.
bool indexImage(Image& image, ColorTable& table) {
    const std::size_t known = table.colors().size();
    std::vector<std::uint8_t> indexed(image.bytes.size() / 2);
    std::uint8_t* to = indexed.data();
    const std::uint8_t* const end = image.bytes.data() + image.bytes.size();
    // Pixel art is mostly runs, in which the last answer holds.
    std::uint32_t last = 0;
    std::array<std::uint8_t, 2> texel{};
    for (const std::uint8_t* from = image.bytes.data(); from != end; from += 4, to += 2) {
        std::uint32_t pixel = 0;
        std::memcpy(&pixel, from, sizeof pixel);
        if (std::exchange(last, pixel) != pixel) {
            const int entry = from[3] == 0 ? 0 : table.entryFor({from[0], from[1], from[2]});
            if (entry == ColorTable::full) {
                table.shrinkTo(known);
                return false;
            }
            texel = {static_cast<std::uint8_t>(entry), from[3]};
        }
        std::memcpy(to, texel.data(), texel.size());
    }
    image.bytes = std::move(indexed);
    image.format = PixelFormat::Indexed;
    return true;
}

/// A layer's images tend to share their colours, so they come together.
std::vector<ImageId> directImagesByLayer(const Art& art) {
    std::vector<LayerId> lowestLayers(art.images.size());
    for (const Frame& frame : art.frames)
        for (const Cel& cel : frame.cels)
            if (cel.image) lowestLayers[cel.image.index()] = std::min(lowestLayers[cel.image.index()], cel.layer);

    std::vector<ImageId> images;
    for (std::size_t i = 0; i < art.images.size(); ++i)
        if (lowestLayers[i] && art.images[i].format == PixelFormat::Direct && !art.images[i].smooth)
            images.emplace_back(i);
    std::ranges::stable_sort(images, {}, [&](ImageId image) { return lowestLayers[image.index()]; });
    return images;
}

/// Puts each used colour into the sprite's own palette: where it is already, else at the end, else over an unused one.
EntryMap placeColors(std::span<const Color> used, std::vector<Color>& own) {
    EntryMap entries{};
    std::bitset<ColorTable::capacity> taken;
    const auto place = [&](std::size_t color, std::size_t entry) {
        entries[color] = static_cast<std::uint8_t>(entry);
        taken[entry] = true;
        own[entry] = used[color];
    };

    std::vector<std::size_t> strangers;
    for (std::size_t color = 0; color < used.size(); ++color) {
        auto match = std::ranges::find(own, used[color]);
        if (match == own.end())
            match = std::ranges::find_if(own, [&](Color it) { return it.a != 0 && rgbKey(it) == rgbKey(used[color]); });
        if (match == own.end())
            strangers.push_back(color);
        else
            place(color, match - own.begin());
    }
    for (const std::size_t color : strangers) {
        if (own.size() < ColorTable::capacity) own.emplace_back();
        std::size_t entry = own.size() - 1;
        while (taken[entry]) --entry;
        place(color, entry);
    }
    return entries;
}

void adoptOwnPalette(Draft& draft, std::span<const ImageId> images) {
    std::vector<Color> own = draft.ownPalette;
    own.resize(std::min(own.size(), ColorTable::capacity));
    const EntryMap entries = placeColors(draft.palettes.back().colors, own);
    for (const ImageId image : images) remapEntries(draft.images[image.index()], entries);
    draft.palettes.back().colors = std::move(own);
    draft.madeUp.back() = false;
}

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

void indexColors(Draft& draft) {
    const std::size_t firstPalette = draft.palettes.size();
    std::vector<PaletteId> paletteOf(draft.images.size());
    std::vector<ImageId> indexed;
    ColorTable table;
    const auto keepPalette = [&] {
        if (table.colors().empty()) return;
        draft.palettes.push_back({.colors = table.colors()});
        draft.madeUp.push_back(true);
    };

    for (const ImageId id : directImagesByLayer(draft)) {
        Image& image = draft.images[id.index()];
        if (!indexImage(image, table)) {
            ColorTable fresh;
            if (!indexImage(image, fresh)) {
                zeroUndrawn(image);
                continue;
            }
            keepPalette();
            table = std::move(fresh);
        }
        paletteOf[id.index()] = PaletteId{draft.palettes.size()};
        indexed.push_back(id);
    }
    keepPalette();

    if (!draft.ownPalette.empty() && draft.palettes.size() == firstPalette + 1) adoptOwnPalette(draft, indexed);
    for (Frame& frame : draft.frames)
        for (Cel& cel : frame.cels)
            if (cel.image && paletteOf[cel.image.index()]) cel.palette = paletteOf[cel.image.index()];
}

void remapEntries(Image& image, const EntryMap& newEntries) noexcept {
    const std::span<std::uint8_t> bytes = image.bytes;
    for (std::size_t i = 0; i < bytes.size(); i += 2)
        bytes[i] = static_cast<std::uint8_t>(newEntries[bytes[i]] * (bytes[i + 1] != 0 ? 1 : 0));
}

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
