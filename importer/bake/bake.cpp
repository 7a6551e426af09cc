#include "importer/bake/bake.hpp"

#include "importer/bake/deduplicate.hpp"
#include "importer/bake/index_colors.hpp"
#include "importer/bake/names.hpp"
#include "importer/bake/slots.hpp"
#include "importer/bake/timeline.hpp"
#include "importer/bake/trim.hpp"
#include "runtime/asset/make_asset.hpp"

namespace celdye::detail {

Draft prepare(Document document, ReadContext& context) {
    Draft draft{std::move(document)};
    completeTimeline(draft);
    setPivots(draft);
    composeNames(draft);
    numberRepeatedNames(draft, context);
    findEvents(draft);
    trimImages(draft, context);
    draft.madeUp.assign(draft.palettes.size(), false);
    if (!draft.parts) indexColors(draft);
    return draft;
}

AssetPtr finish(Draft draft, Dressing dressing, std::span<const RampReach> reaches) {
    splitPalettes(draft, dressing, reaches);
    deduplicateImages(draft);
    return makeAsset(std::move(static_cast<Art&>(draft)), std::move(dressing));
}

AssetPtr bake(Document document, ReadContext& context) {
    Draft draft = prepare(std::move(document), context);
    Dressing dressing{.slots = findSlots(draft.layers, std::vector<bool>(draft.layers.size(), draft.parts))};
    return finish(std::move(draft), std::move(dressing));
}

}  // namespace celdye::detail
