#include "importer/edit/edit.hpp"
#include "runtime/look/look_data.hpp"

namespace celdye::studio {

std::vector<RampStep> mainRampSteps(const Asset& asset) {
    std::vector<RampStep> steps;
    if (asset.palette().empty()) return steps;
    for (const auto& [ramp, step, entry] : asset.data().art.palettes.front().rampEntries)
        steps.push_back({ramp, step, entry});
    return steps;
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

std::optional<std::size_t> entryOf(const Character& character, const Hit& hit) {
    const detail::AssetData& data = character.asset()->data();
    if (!hit.paletteIndex || *hit.paletteIndex >= character.asset()->palette().size()) return std::nullopt;
    const detail::Cel* cel = detail::findCel(data.frame(character.frame()), hit.layer);
    if (cel != nullptr && cel->palette && !data.art.palettes[cel->palette.index()].main) return std::nullopt;
    return *hit.paletteIndex;
}

}  // namespace celdye::studio
