#include "importer/bake/palettes.hpp"
#include "importer/bake/slots.hpp"
#include "importer/image/color_tally.hpp"

#include <algorithm>
#include <map>
#include <utility>

namespace celdye::detail {
namespace {

bool sameRgb(Color entry, Color step) noexcept { return entry.a != 0 && rgbKey(entry) == rgbKey(step); }

/// Indices hold in any palette that the artist ordered, unless it plainly keeps the ramp's colours somewhere else.
bool indicesHold(std::span<const Color> palette, const Ramp& ramp, const RampReach& reach) {
    std::size_t inPlace = 0;
    std::size_t anywhere = 0;
    for (std::size_t step = 0; step < reach.indices.size(); ++step) {
        const auto matches = [&](Color entry) { return sameRgb(entry, ramp.colors[step]); };
        if (reach.indices[step] < palette.size() && matches(palette[reach.indices[step]])) ++inPlace;
        if (std::ranges::any_of(palette, matches)) ++anywhere;
    }
    return !reach.indices.empty() && (anywhere == inPlace || anywhere * 2 <= reach.indices.size());
}

void addRampEntries(Palette& palette, RampId id, const Ramp& ramp, const RampReach& reach, bool madeUp) {
    const bool byIndex = !madeUp && indicesHold(palette.colors, ramp, reach);
    for (std::size_t step = 0; step < ramp.colors.size(); ++step)
        for (std::size_t entry = 0; entry < palette.colors.size(); ++entry)
            if (byIndex ? entry == reach.indices[step] : sameRgb(palette.colors[entry], ramp.colors[step]))
                palette.rampEntries.push_back({id, static_cast<std::uint8_t>(step), static_cast<std::uint8_t>(entry)});
}

/// Art that had to be spread over several made-up palettes has none that a whole-palette swap could replace.
bool hasMainPalette(const Draft& draft) { return !draft.madeUp[0] || std::ranges::count(draft.madeUp, true) == 1; }

class PaletteSplitter {
public:
    PaletteSplitter(Draft& draft, const Dressing& dressing, std::span<const RampReach> reaches)
        : draft_(draft),
          ramps_(dressing.ramps),
          reaches_(reaches),
          sources_(std::exchange(draft.palettes, {})),
          hasMain_(hasMainPalette(draft)) {
        // The first copy is the main palette as a game sees it: in no slot, and with every ramp.
        copyFor(PaletteId{0}, idOf({SlotId{}, std::vector<bool>(reaches.size(), true)}));

        const std::vector<SlotId> slots = slotsOfLayers(draft.layers, dressing.slots);
        for (std::size_t layer = 0; layer < slots.size(); ++layer) {
            std::vector<bool> ramps;
            for (const RampReach& reach : reaches) ramps.push_back(reach.layers[layer]);
            const bool dyeable = std::ranges::count(ramps, true) != 0;
            layerDyeing_.push_back(idOf({dyeable ? slots[layer] : SlotId{}, std::move(ramps)}));
        }
    }

    PaletteId paletteFor(const Cel& cel) { return copyFor(cel.palette, layerDyeing_[cel.layer.index()]); }

private:
    /// A slot, and for each ramp whether it reaches.
    using Dyeing = std::pair<SlotId, std::vector<bool>>;

    std::size_t idOf(const Dyeing& dyeing) {
        const auto [known, isNew] = dyeingIds_.try_emplace(dyeing, dyeings_.size());
        if (isNew) dyeings_.push_back(dyeing);
        return known->second;
    }

    PaletteId copyFor(PaletteId source, std::size_t dyeing) {
        const auto [copy, isNew] = copies_.try_emplace({source, dyeing}, draft_.palettes.size());
        if (!isNew) return copy->second;

        const auto& [slot, reached] = dyeings_[dyeing];
        Palette palette{sources_[source.index()].colors, hasMain_ && source.index() == 0, slot};
        for (std::size_t ramp = 0; ramp < reached.size(); ++ramp)
            if (reached[ramp])
                addRampEntries(palette, RampId{ramp}, ramps_[ramp], reaches_[ramp], draft_.madeUp[source.index()]);
        draft_.palettes.push_back(std::move(palette));
        return copy->second;
    }

    Draft& draft_;
    std::span<const Ramp> ramps_;
    std::span<const RampReach> reaches_;
    std::vector<Palette> sources_;
    bool hasMain_;
    std::vector<Dyeing> dyeings_;
    std::map<Dyeing, std::size_t> dyeingIds_;
    std::vector<std::size_t> layerDyeing_;
    std::map<std::pair<PaletteId, std::size_t>, PaletteId> copies_;
};

}  // namespace

void splitPalettes(Draft& draft, const Dressing& dressing, std::span<const RampReach> reaches) {
    if (draft.palettes.empty()) return;
    PaletteSplitter splitter{draft, dressing, reaches};
    for (Frame& frame : draft.frames)
        for (Cel& cel : frame.cels)
            if (cel.palette) cel.palette = splitter.paletteFor(cel);
}

}  // namespace celdye::detail
