// What a look can play and wear, and who drew it.
#include "runtime/look/look_data.hpp"
#include "runtime/support/text.hpp"

#include <algorithm>

namespace celdye {
namespace {

bool isCompleteIn(const Look& look, ClipId clip) {
    const detail::AssetData& asset = look.asset()->data();
    const detail::Attire attire = detail::attireOf(asset, look.data().choices.outfit);
    const auto isNoGap = [&](detail::Worn worn) {
        const auto shows = [&](LayerId plane) { return look.shows(plane); };
        return std::ranges::none_of(detail::itemOf(asset, worn).layers, shows) ||
               detail::drawsIn(asset, attire, worn, clip);
    };
    return detail::bodyDrawsIn(asset, attire, clip) && std::ranges::all_of(attire.worn(), isNoGap);
}

std::string fullNameOf(const Asset& asset, detail::Worn worn) {
    return detail::quote(asset.slot(worn.slot).name + '/' + detail::itemOf(asset.data(), worn).name);
}

detail::LayerSet layersDrawnBy(const Look& look) {
    const detail::AssetData& asset = look.asset()->data();
    const detail::Outfit& outfit = *look.data().outfit;
    detail::LayerSet drawn{asset.art.layers.size()};
    for (int frame = 0; frame < look.asset()->frameCount(); ++frame)
        for (const std::size_t cel : outfit.table().celsOf(frame)) drawn.insert(asset.frame(frame).cels[cel].layer);
    for (const auto& [layer, source] : outfit.choices.swaps)
        for (std::size_t i = source.index(); i < asset.facts(source).end; ++i) drawn.insert(LayerId{i});
    return drawn;
}

}  // namespace

bool Look::canPlay(Ref<Clip> clip) const {
    if (clip.id()) return isCompleteIn(*this, asset()->clipId(clip));
    return std::ranges::all_of(detail::clipsNamed(asset()->data(), clip.name()),
                               [this](ClipId each) { return isCompleteIn(*this, each); });
}

std::vector<ClipId> Look::playableClips() const {
    std::vector<ClipId> clips;
    for (std::size_t i = 0; i < asset()->clips().size(); ++i)
        if (isCompleteIn(*this, ClipId{i})) clips.emplace_back(i);
    return clips;
}

bool Look::canWear(Ref<Slot> slot, Ref<Item> item) const {
    const detail::AssetData& data = asset()->data();
    const SlotId slotId = asset()->slotId(slot);
    const bool empties = !item || (item.name() == "none" && !asset()->findItem(slotId, "none"));
    const detail::Worn worn{slotId, empties ? ItemId{} : asset()->itemId(slotId, item)};

    detail::Attire attire = detail::attireOf(data, data_->choices.outfit);
    const std::vector<detail::Conflict> before = detail::conflictsOf(data, attire);
    attire.items[slotId.index()] = worn.item;
    const auto isOfOthers = [&](const detail::Conflict& conflict) {
        return conflict.owner != worn && conflict.excluded != worn && std::ranges::count(before, conflict) != 0;
    };
    return (empties || detail::hasArt(data, attire, worn)) &&
           std::ranges::all_of(detail::conflictsOf(data, attire), isOfOthers);
}

std::vector<std::string> Look::conflicts() const {
    const detail::AssetData& data = asset()->data();
    std::vector<std::string> sentences;
    for (const auto& [owner, excluded, required] :
         detail::conflictsOf(data, detail::attireOf(data, data_->choices.outfit)))
        sentences.push_back(fullNameOf(*asset(), owner) + (excluded.item ? " excludes " + fullNameOf(*asset(), excluded)
                                                                         : " requires " + detail::quote(required)));
    return sentences;
}

std::vector<Credit> Look::credits() const {
    const detail::LayerSet drawn = layersDrawnBy(*this);
    std::vector<Credit> credits;
    for (Credit credit : asset()->credits()) {
        std::erase_if(credit.layers, [&](const std::string& path) {
            const LayerId layer = asset()->findLayer(path);
            return !layer || !drawn.contains(layer);
        });
        if (!credit.layers.empty()) credits.push_back(std::move(credit));
    }
    return credits;
}

}  // namespace celdye
