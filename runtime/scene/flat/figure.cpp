#include "runtime/scene/flat/figure.hpp"

#include <algorithm>

namespace celdye::detail {
namespace {

std::size_t placeAmong(const Painters& painters, const DyedPalette* palette) {
    return static_cast<std::size_t>(std::ranges::find(painters, palette, &Painter::palette) - painters.begin());
}

std::bitset<256> entriesOn(const AssetData& asset, LayerId layer) {
    std::array<bool, 256> drawn{};
    for (const Frame& frame : asset.art.frames) {
        for (const Cel& cel : std::ranges::equal_range(frame.cels, layer, {}, &Cel::layer)) {
            if (!cel.palette) continue;
            const std::vector<std::uint8_t>& bytes = asset.image(cel.image).bytes;
            for (std::size_t i = 0; i < bytes.size(); i += 2) drawn[bytes[i]] = true;
        }
    }
    std::bitset<256> entries;
    for (std::size_t i = 0; i < drawn.size(); ++i) entries[i] = drawn[i];
    return entries;
}

}  // namespace

Painter painterOf(const LookData& look, PaletteId palette) noexcept {
    return {look.palette(palette), {}, &look.asset->data(), palette};
}

Painters paintersOf(const LookData& look) {
    Painters painters;
    for (const PaletteId id : look.outfit->palettes)
        if (placeAmong(painters, look.palette(id)) == painters.size()) painters.push_back(painterOf(look, id));
    return painters;
}

bool Figure::has(const FigureKey& key) const noexcept {
    const Outfit& own = *key_.outfit;
    const Outfit& other = *key.outfit;
    // A helmet makes the hair beneath it no matter, so outfits that differ can still draw the same.
    const bool drawsAlike = &own == &other || (own.erasers.empty() && other.erasers.empty() && own.cels == other.cels &&
                                               own.frameStarts == other.frameStarts);
    return drawsAlike && key_.painting == key.painting;
}

std::optional<Flat> Figure::flatten(const LookData& look, DrawItems items, const Matrix& toFlat,
                                    std::size_t& inks) const {
    const Painters painters = paintersOf(look);
    const std::scoped_lock lock{mutex_};
    std::optional<Flat> flat = detail::flatten(items, toFlat, painters, legend_);
    inks = legend_.size();
    return flat;
}

void paint(const Figure& figure, const Painters& painters, std::vector<Color>& colors,
           std::vector<std::uint8_t>& indices) {
    const std::scoped_lock lock{figure.mutex_};
    paint(figure.legend_, painters, colors, indices);
}

const Figure& Figures::of(const LookData& look) {
    std::call_once(look.figureFound, [&] {
        FigureKey key = keyOf(look);
        Hasher hasher;
        hasher.addAll<std::uint16_t>(key.outfit->cels).addAll<std::uint32_t>(key.painting);
        look.figure = figures_.get(
            hasher.value(), [&](const Figure& known) { return known.has(key); }, [&] { return std::move(key); });
        look.flatHints.store(look.figure->hints(), std::memory_order_release);
    });
    return *look.figure;
}

FigureKey Figures::keyOf(const LookData& look) {
    const AssetData& asset = look.asset->data();
    const Painters painters = paintersOf(look);
    FigureKey key{look.outfit, {}};
    std::optional<Entries> drawn;
    for (const PaletteId id : look.outfit->palettes) {
        const DyedPalette& dyed = *look.palette(id);
        const DyedPalette& undyed = asset.undyedPalettes[id.index()];
        key.painting.push_back(static_cast<std::uint32_t>(placeAmong(painters, &dyed)));
        if (dyed.shapeId() == undyed.shapeId()) continue;
        if (!drawn) drawn = entriesDrawn(asset, *look.outfit);
        for (std::uint32_t entry = 0; entry < dyed.colors.size(); ++entry)
            if ((*drawn)[entry] && dyed.colors[entry].a != undyed.colors[entry].a)
                key.painting.push_back((entry + 1) << 8 | dyed.colors[entry].a);
    }
    return key;
}

Figures::Entries Figures::entriesDrawn(const AssetData& asset, const Outfit& outfit) {
    std::vector<bool> counted(asset.art.layers.size());
    Entries entries;
    const std::scoped_lock lock{mutex_};
    const auto count = [&](LayerId layer) {
        if (counted[layer.index()]) return;
        counted[layer.index()] = true;
        const auto [known, isNew] = entriesByLayer_.try_emplace(layer);
        if (isNew) known->second = entriesOn(asset, layer);
        entries |= known->second;
    };
    for (int frame = 0; frame < static_cast<int>(asset.art.frames.size()); ++frame)
        for (const std::size_t index : outfit.table().celsOf(frame)) count(asset.frame(frame).cels[index].layer);
    for (const Outfit::Eraser& eraser : outfit.erasers)
        for (std::size_t layer = eraser.mask.index(); layer < asset.facts(eraser.mask).end; ++layer)
            count(LayerId{layer});
    return entries;
}

}  // namespace celdye::detail
