#include "importer/build/init/propose_ramps.hpp"

#include "importer/base/image/color_tally.hpp"
#include "importer/palette/formats/shades.hpp"

#include <array>
#include <map>
#include <set>

namespace celdye::detail {
namespace {

/// Each opaque colour that some pixel has, once for each of its places in a palette. Sorted by index.
Shades shadesInUse(const Art& art, bool mainOnly) {
    std::set<std::pair<ImageId, PaletteId>> shown;
    for (const Frame& frame : art.frames)
        for (const Cel& cel : frame.cels)
            if (cel.image && cel.palette && (!mainOnly || art.palettes[cel.palette.index()].main))
                shown.emplace(cel.image, cel.palette);

    std::map<std::uint32_t, Shade> shades;
    for (const auto& [image, palette] : shown) {
        const std::vector<std::uint8_t>& bytes = art.images[image.index()].bytes;
        const std::vector<Color>& colors = art.palettes[palette.index()].colors;
        std::array<bool, 256> used{};
        for (std::size_t i = 0; i < bytes.size(); i += 2) used[bytes[i]] |= bytes[i + 1] != 0;
        for (std::size_t entry = 0; entry < colors.size() && shades.size() < mostShadesConsidered; ++entry)
            if (used[entry] && colors[entry].a == 255)
                shades.try_emplace(mainOnly ? static_cast<std::uint32_t>(entry) : rgbKey(colors[entry]),
                                   Shade{colors[entry], toOklab(colors[entry]), entry});
    }
    Shades all;
    for (const auto& [key, shade] : shades) all.push_back(shade);
    return all;
}

}  // namespace

std::vector<ProposedRamp> proposeRamps(const Art& art, bool byIndex) {
    const Shades shades = shadesInUse(art, byIndex);
    std::vector<ProposedRamp> ramps;
    for (const auto& [name, group] : namedRamps(byIndex ? runsOfNeighbours(shades) : chainsOfOneTint(shades))) {
        ProposedRamp& ramp = ramps.emplace_back(ProposedRamp{name});
        for (const Shade& shade : group) {
            ramp.colors.push_back(shade.color);
            if (byIndex) ramp.indices.push_back(static_cast<std::uint8_t>(shade.index));
        }
    }
    return ramps;
}

}  // namespace celdye::detail
