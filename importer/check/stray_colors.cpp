#include "importer/check/inspection.hpp"
#include "importer/palette/entries.hpp"
#include "runtime/support/text.hpp"

#include <algorithm>
#include <bitset>
#include <cstdlib>
#include <set>

namespace celdye::detail {
namespace {

/// In any one channel. Nobody means a difference this small: it comes from a colour profile or a slip of the picker.
constexpr int farthestStray = 3;

using UsedEntries = std::bitset<256>;

/// A palette entry that no ramp has, and the step that it is taken for.
struct Stray {
    std::size_t entry;
    RampId ramp;
    Color meant;
};

int channelDistance(Color a, Color b) noexcept {
    return std::max({std::abs(a.r - b.r), std::abs(a.g - b.g), std::abs(a.b - b.b)});
}

std::vector<Stray> straysOf(const Palette& palette, const Dressing& dressing) {
    UsedEntries inRamp;
    std::set<RampId> ramps;
    for (const Palette::RampEntry& entry : palette.rampEntries) {
        inRamp.set(entry.entry);
        ramps.insert(entry.ramp);
    }
    std::vector<Stray> strays;
    for (std::size_t entry = 0; entry < palette.colors.size(); ++entry) {
        for (const RampId ramp : ramps) {
            const auto distance = [&](Color step) { return channelDistance(step, palette.colors[entry]); };
            const Color nearest = std::ranges::min(dressing.ramps[ramp.index()].colors, {}, distance);
            // An equal colour at another index is how an artist keeps a detail out of a dye.
            if (!inRamp[entry] && distance(nearest) > 0 && distance(nearest) <= farthestStray)
                strays.push_back({entry, ramp, nearest});
        }
    }
    return strays;
}

UsedEntries entriesUsedBy(const Image& image) noexcept {
    UsedEntries used;
    if (image.format == PixelFormat::Indexed)
        for (std::size_t i = 0; i < image.bytes.size(); i += 2)
            if (image.bytes[i + 1] != 0) used.set(image.bytes[i]);
    return used;
}

void reportStray(Inspection& inspection, const Stray& stray, const Cel& cel, int frame) {
    const Art& art = inspection.art();
    const auto clip =
        std::ranges::find_if(art.clips, [&](const Clip& it) { return std::ranges::count(it.frames, frame); });
    const std::string color = shortHex(art.palettes[cel.palette.index()].colors[stray.entry]);
    inspection.report(
        "stray " + color, {cel.layer, clip == art.clips.end() ? nullptr : &*clip, frame},
        concat("layer ", quote(art.layers[cel.layer.index()].path), " has the stray colour ", color, " on ",
               inspection.frameName(cel.layer, frame), clip == art.clips.end() ? "" : " of clip " + quote(clip->name),
               ", which no dye reaches. It is nearly ", shortHex(stray.meant), " of the ramp ",
               quote(inspection.dressing().ramps[stray.ramp.index()].name)));
}

void reportIdleRamps(Inspection& inspection, const std::vector<UsedEntries>& usedOfPalettes) {
    const std::vector<Ramp>& ramps = inspection.dressing().ramps;
    std::vector<bool> used(ramps.size());
    for (std::size_t palette = 0; palette < usedOfPalettes.size(); ++palette)
        for (const Palette::RampEntry& entry : inspection.art().palettes[palette].rampEntries)
            if (usedOfPalettes[palette][entry.entry]) used[entry.ramp.index()] = true;
    for (std::size_t ramp = 0; ramp < ramps.size(); ++ramp)
        if (!used[ramp])
            inspection.report(
                "ramp " + ramps[ramp].name, {},
                concat("the ramp ", quote(ramps[ramp].name), " matches no pixel, so dyeing it does nothing"));
}

}  // namespace

void findStrayColors(Inspection& inspection) {
    const Art& art = inspection.art();
    if (inspection.dressing().ramps.empty()) return;
    std::vector<std::vector<Stray>> strays(art.palettes.size());
    std::ranges::transform(art.palettes, strays.begin(),
                           [&](const Palette& it) { return straysOf(it, inspection.dressing()); });
    std::vector<UsedEntries> usedOfImages(art.images.size());
    std::ranges::transform(art.images, usedOfImages.begin(), entriesUsedBy);

    std::vector<UsedEntries> usedOfPalettes(art.palettes.size());
    for (std::size_t frame = 0; frame < art.frames.size(); ++frame) {
        for (const Cel& cel : art.frames[frame].cels) {
            if (!cel.image || !cel.palette || art.layers[cel.layer.index()].role != Layer::Role::Art) continue;
            const UsedEntries& used = usedOfImages[cel.image.index()];
            usedOfPalettes[cel.palette.index()] |= used;
            for (const Stray& stray : strays[cel.palette.index()])
                if (used[stray.entry]) reportStray(inspection, stray, cel, static_cast<int>(frame));
        }
    }
    reportIdleRamps(inspection, usedOfPalettes);
}

}  // namespace celdye::detail
