#include "importer/wardrobe/dress.hpp"

namespace celdye::detail {
namespace {

/// The first palette on these layers that the artist put in order.
PaletteId orderedPaletteOn(const Draft& draft, const std::vector<bool>& layers) {
    PaletteId first;
    for (const Frame& frame : draft.frames)
        for (const Cel& cel : frame.cels)
            if (cel.palette && layers[cel.layer.index()] && !draft.madeUp[cel.palette.index()])
                first = std::min(first, cel.palette);
    return first;
}

std::vector<Color> colorsAtIndices(const Wardrobe::RampRule& rule, const Draft& draft,
                                   const std::vector<bool>& layers) {
    PaletteId palette = orderedPaletteOn(draft, layers);
    if (!palette) palette = orderedPaletteOn(draft, std::vector<bool>(layers.size(), true));
    if (!palette)
        throw rule.name.locate(Error(concat(quote(rule.name.text), R"( has "indices", but the art has no palette)"),
                                     R"(Give its "colors" instead, or export the art in indexed colour.)"));

    const std::vector<Color>& entries = draft.palettes[palette.index()].colors;
    std::vector<Color> colors;
    for (const std::uint8_t index : rule.indices) {
        if (index >= entries.size())
            throw rule.name.locate(Error(concat(quote(rule.name.text), " has the index ", index,
                                                ", but the palette has ", entries.size(), " colours"),
                                         "Indices count from 0, as in Aseprite's status bar."));
        colors.push_back(entries[index]);
    }
    return colors;
}

Swatch makeSwatch(const Wardrobe::SwatchRule& rule, const Ramp& ramp, Complaints& complaints) {
    Swatch swatch{rule.name.text, rule.colors};
    if (swatch.colors.empty() || swatch.colors.size() == ramp.colors.size()) return swatch;
    complaints.warn(rule.name, Error(concat("the swatch ", quote(swatch.name), " has ", swatch.colors.size(),
                                            " colours, but its ramp ", quote(ramp.name), " has ", ramp.colors.size())));
    swatch.colors.resize(std::min(swatch.colors.size(), ramp.colors.size()));
    return swatch;
}

}  // namespace

std::vector<RampReach> addRamps(Dressing& dressing, const Draft& draft, const Wardrobe& wardrobe,
                                Complaints& complaints) {
    std::vector<RampReach> reaches;
    for (const Wardrobe::RampRule& rule : wardrobe.ramps) {
        if (rule.indices.empty() && rule.colors.empty())
            throw rule.name.locate(
                Error(concat("the ramp ", quote(rule.name.text), R"( needs either "indices" or "colors")")));
        RampReach reach{rule.indices, rule.layers.empty() ? std::vector<bool>(draft.layers.size(), true)
                                                          : selectLayers(draft.layers, rule.layers, complaints)};
        Ramp ramp{rule.name.text, rule.indices.empty() ? rule.colors : colorsAtIndices(rule, draft, reach.layers)};
        for (const Wardrobe::SwatchRule& swatch : rule.swatches)
            ramp.swatches.push_back(makeSwatch(swatch, ramp, complaints));
        dressing.ramps.push_back(std::move(ramp));
        reaches.push_back(std::move(reach));
    }
    return reaches;
}

}  // namespace celdye::detail
