#include "importer/edit/edit.hpp"
#include "runtime/look/look_data.hpp"

namespace celdye::studio {

namespace {

std::vector<RampStep> stepsOf(const detail::Palette& palette) {
    std::vector<RampStep> steps;
    steps.reserve(palette.rampEntries.size());
    for (const auto& [ramp, step, entry] : palette.rampEntries) steps.push_back({ramp, step, entry});
    return steps;
}

}  // namespace

std::vector<RampStep> mainRampSteps(const Asset& asset) {
    return asset.palette().empty() ? std::vector<RampStep>{} : stepsOf(asset.data().art.palettes.front());
}

std::vector<OtherPalette> otherPalettesOf(const Asset& asset) {
    const std::vector<detail::Palette>& all = asset.data().art.palettes;
    std::vector<OtherPalette> others;
    for (std::size_t i = 0; i < all.size(); ++i)
        if (!all[i].main)
            others.push_back({i, all[i].slot ? asset.slot(all[i].slot).name : "", all[i].colors, stepsOf(all[i])});
    return others;
}

std::vector<Color> colorsIn(const Look& look, const OtherPalette& palette) {
    const detail::AssetData& data = look.asset()->data();
    const detail::Palette& source = data.art.palettes[palette.number];
    return dyePalette(source, source.slot, look.data().inEffect(), data);
}

std::optional<RampStep> dyedStepOf(const Look& look, std::size_t entry) {
    std::optional<RampStep> last;
    for (const auto& step : mainRampSteps(*look.asset())) {
        const detail::Dye* dye = step.entry == entry ? look.data().choices.dyeFor({}, step.ramp) : nullptr;
        if (dye != nullptr && step.step < detail::colorsOf(*dye, look.asset()->data().dressing).size()) last = step;
    }
    return last;
}

std::optional<Hit> pixelAt(const Character& character, Vec2 point, const Matrix& transform) {
    const detail::AssetData& data = character.asset()->data();
    std::optional<Hit> hit = character.contains(point, transform);
    for (std::size_t layer = data.layerFacts.size(); !hit && layer-- > 0;)
        if (data.layerFacts[layer].ground) hit = character.contains(point, transform, LayerId{layer});
    return hit;
}

std::optional<std::size_t> otherPaletteOf(const Character& character, const Hit& hit) {
    const detail::AssetData& data = character.asset()->data();
    const detail::Cel* cel = detail::findCel(data.frame(character.frame()), hit.layer);
    if (!hit.paletteIndex || cel == nullptr || !cel->palette || data.art.palettes[cel->palette.index()].main)
        return std::nullopt;
    return cel->palette.index();
}

std::optional<std::size_t> entryOf(const Character& character, const Hit& hit) {
    if (!hit.paletteIndex || *hit.paletteIndex >= character.asset()->palette().size() || otherPaletteOf(character, hit))
        return std::nullopt;
    return *hit.paletteIndex;
}

}  // namespace celdye::studio
