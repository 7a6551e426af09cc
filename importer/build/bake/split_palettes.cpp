#include "importer/base/image/color_tally.hpp"
#include "importer/build/bake/bake.hpp"
#include "importer/build/bake/index_colors.hpp"
#include "importer/build/bake/slots.hpp"

#include <algorithm>
#include <bitset>
#include <climits>
#include <map>
#include <unordered_set>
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

/// Puts each entry that no ramp has on the nearest step within a ramp's tolerance. They go in front, since whatever
/// reads a step's colour from its entries takes the last.
void addToleratedEntries(Palette& palette, std::span<const Ramp> ramps, std::span<const RampReach> reaches,
                         const std::vector<bool>& reached) {
    if (std::ranges::count(reaches, 0, &RampReach::tolerance) == std::ssize(reaches)) return;
    std::vector<Palette::RampEntry> tolerated;
    for (std::size_t entry = 0; entry < palette.colors.size(); ++entry) {
        const Color color = palette.colors[entry];
        if (color.a == 0 || std::ranges::count(palette.rampEntries, entry, &Palette::RampEntry::entry) != 0) continue;
        Palette::RampEntry nearest;
        int least = INT_MAX;
        for (std::size_t ramp = 0; ramp < ramps.size(); ++ramp) {
            const auto step =
                reached[ramp] ? nearestWithin(ramps[ramp].colors, color, reaches[ramp].tolerance) : std::nullopt;
            if (!step || channelDistance(ramps[ramp].colors[*step], color) >= least) continue;
            least = channelDistance(ramps[ramp].colors[*step], color);
            nearest = {RampId{ramp}, static_cast<std::uint8_t>(*step), static_cast<std::uint8_t>(entry)};
        }
        // An equal colour at another index is how an artist keeps a detail out of a dye.
        if (nearest.ramp && least > 0) tolerated.push_back(nearest);
    }
    palette.rampEntries.insert(palette.rampEntries.begin(), tolerated.begin(), tolerated.end());
}

/// Art that had to be spread over several made-up palettes has none that a whole-palette swap could replace.
bool hasMainPalette(const Draft& draft) {
    return !draft.madeUp.empty() && (!draft.madeUp[0] || std::ranges::count(draft.madeUp, true) == 1);
}

/// Moves the pixels of these RGB colours into an indexed image of the same size, as far as one palette holds them.
Image takePixels(Image& direct, const std::unordered_set<std::uint32_t>& wanted, ColorTable& table) {
    Image piece{.size = direct.size,
                .format = PixelFormat::Indexed,
                .bytes = Bytes(direct.bytes.size() / 2),
                .surface = direct.surface};
    for (std::size_t i = 0; i < piece.bytes.size(); i += 2) {
        std::uint8_t* const pixel = &direct.bytes[2 * i];
        const Color color{pixel[0], pixel[1], pixel[2], pixel[3]};
        const int entry = color.a != 0 && wanted.contains(rgbKey(color)) ? table.entryFor(color) : ColorTable::full;
        if (entry == ColorTable::full) continue;
        piece.bytes[i] = static_cast<std::uint8_t>(entry);
        piece.bytes[i + 1] = color.a;
        std::fill_n(pixel, sizeof(Color), 0);
    }
    return piece;
}

/// Moves the translucent pixels that an `opaque` ramp would dye into a piece whose palette lacks that ramp.
class TranslucentCutter {
public:
    TranslucentCutter(Art& art, std::span<const RampReach> reaches) : art_(art), reaches_(reaches) {}

    void cut(Frame& frame) {
        for (std::size_t i = 0, count = frame.cels.size(); i < count; ++i) {
            Cel cel = frame.cels[i];
            if (!cel.image || !cel.palette) continue;
            const auto [pieces, isNew] = pieces_.try_emplace({cel.image, cel.palette});
            if (isNew) pieces->second = cutImage(cel.image, cel.palette);
            if (!pieces->second.first) continue;
            std::tie(frame.cels[i].image, cel.image) = pieces->second;
            cel.palette = sparingPalette(cel.palette);
            frame.cels.push_back(cel);
        }
    }

private:
    /// What is left and what is cut out, or nothing if no pixel is.
    std::pair<ImageId, ImageId> cutImage(ImageId image, PaletteId palette) {
        std::bitset<256> spared;
        for (const Palette::RampEntry& entry : art_.palettes[palette.index()].rampEntries)
            if (reaches_[entry.ramp.index()].opaque) spared.set(entry.entry);
        Image rest = art_.images[image.index()];
        Image piece{.size = rest.size, .format = PixelFormat::Indexed};
        for (std::size_t i = 0; i < rest.bytes.size(); i += 2) {
            if (rest.bytes[i + 1] == 255 || rest.bytes[i + 1] == 0 || !spared[rest.bytes[i]]) continue;
            piece.bytes.resize(rest.bytes.size());
            std::swap_ranges(&rest.bytes[i], &rest.bytes[i] + 2, &piece.bytes[i]);
        }
        if (piece.bytes.empty()) return {};
        piece.surface = rest.surface;
        art_.images.push_back(std::move(rest));
        art_.images.push_back(std::move(piece));
        return {ImageId{art_.images.size() - 2}, ImageId{art_.images.size() - 1}};
    }

    PaletteId sparingPalette(PaletteId palette) {
        const auto [copy, isNew] = palettes_.try_emplace(palette, art_.palettes.size());
        if (!isNew) return copy->second;
        Palette sparing = art_.palettes[palette.index()];
        std::erase_if(sparing.rampEntries,
                      [this](const Palette::RampEntry& entry) { return reaches_[entry.ramp.index()].opaque; });
        art_.palettes.push_back(std::move(sparing));
        return copy->second;
    }

    Art& art_;
    std::span<const RampReach> reaches_;
    std::map<std::pair<ImageId, PaletteId>, std::pair<ImageId, ImageId>> pieces_;
    std::map<PaletteId, PaletteId> palettes_;
};

class PaletteSplitter {
public:
    PaletteSplitter(Draft& draft, const Dressing& dressing, std::span<const RampReach> reaches)
        : draft_(draft),
          ramps_(dressing.ramps),
          reaches_(reaches),
          sources_(std::exchange(draft.palettes, {})),
          hasMain_(hasMainPalette(draft)) {
        // The first copy is the main palette as a game sees it: in no slot, and with every ramp.
        if (!sources_.empty()) copyFor(PaletteId{0}, idOf({SlotId{}, std::vector<bool>(reaches.size(), true)}));

        const std::vector<SlotId> slots = slotsOfLayers(draft.layers, dressing.slots);
        for (std::size_t layer = 0; layer < slots.size(); ++layer) {
            std::vector<bool> ramps;
            for (const RampReach& reach : reaches) ramps.push_back(reach.layers[layer]);
            const bool dyeable = std::ranges::count(ramps, true) != 0;
            layerDyeing_.push_back(idOf({dyeable ? slots[layer] : SlotId{}, std::move(ramps)}));
        }
    }

    void split(Frame& frame) {
        for (std::size_t i = 0, count = frame.cels.size(); i < count; ++i) {
            Cel cel = frame.cels[i];
            const std::size_t dyeing = layerDyeing_[cel.layer.index()];
            if (cel.palette) frame.cels[i].palette = copyFor(cel.palette, dyeing);
            if (!cel.image || cel.palette || cel.placement || draft_.parts) continue;
            const auto [pieces, isNew] = pieces_.try_emplace({cel.image, dyeing});
            if (isNew) pieces->second = cutOutRamps(cel.image, dyeing);
            for (const Piece& piece : pieces->second) {
                std::tie(cel.image, cel.palette) = piece;
                (cel.palette ? frame.cels.emplace_back() : frame.cels[i]) = cel;
            }
        }
    }

private:
    /// A slot, and for each ramp whether it reaches.
    using Dyeing = std::pair<SlotId, std::vector<bool>>;

    using Piece = std::pair<ImageId, PaletteId>;

    /// What is left of a direct image comes last. None if no ramp is in it.
    std::vector<Piece> cutOutRamps(ImageId image, std::size_t dyeing) {
        std::unordered_set<std::uint32_t> wanted;
        for (std::size_t ramp = 0; ramp < ramps_.size(); ++ramp) {
            if (!dyeings_[dyeing].second[ramp]) continue;
            for (const Color color : ramps_[ramp].colors) wanted.insert(rgbKey(color));
            if (reaches_[ramp].tolerance == 0) continue;
            forEachRun(draft_.images[image.index()].bytes, [&](Color color, std::size_t, std::size_t) {
                if (nearestWithin(ramps_[ramp].colors, color, reaches_[ramp].tolerance)) wanted.insert(rgbKey(color));
            });
        }
        if (wanted.empty() || draft_.images[image.index()].smooth) return {};

        std::vector<Piece> pieces;
        Image rest = draft_.images[image.index()];
        for (;;) {
            ColorTable table;
            Image piece = takePixels(rest, wanted, table);
            if (table.colors().empty()) break;
            sources_.push_back({.colors = table.colors()});
            draft_.madeUp.push_back(true);
            pieces.emplace_back(draft_.images.size(), copyFor(PaletteId{sources_.size() - 1}, dyeing));
            draft_.images.push_back(std::move(piece));
        }
        if (pieces.empty()) return {};
        pieces.emplace_back(draft_.images.size(), PaletteId{});
        draft_.images.push_back(std::move(rest));
        return pieces;
    }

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
        addToleratedEntries(palette, ramps_, reaches_, reached);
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
    std::map<std::pair<ImageId, std::size_t>, std::vector<Piece>> pieces_;
};

}  // namespace

void splitPalettes(Draft& draft, const Dressing& dressing, std::span<const RampReach> reaches) {
    if (draft.palettes.empty() && reaches.empty()) return;
    PaletteSplitter splitter{draft, dressing, reaches};
    for (Frame& frame : draft.frames) splitter.split(frame);
    if (std::ranges::none_of(reaches, &RampReach::opaque)) return;
    TranslucentCutter cutter{draft, reaches};
    for (Frame& frame : draft.frames) cutter.cut(frame);
}

}  // namespace celdye::detail
