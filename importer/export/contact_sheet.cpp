#include "importer/export/contact_sheet.hpp"

#include "importer/export/sheet.hpp"
#include "runtime/support/text.hpp"

#include <algorithm>

namespace celdye::detail {

std::vector<Look> variationsOf(const Look& base, std::string_view subject) {
    const Asset& asset = *base.asset();
    std::vector<Look> looks;
    if (std::ranges::count(asset.slots(), subject, &Slot::name) != 0) {
        for (const Item& item : asset.slot(subject).items) looks.push_back(base.wearing(subject, item.name));
        return looks;
    }

    if (constexpr std::string_view prefix = "ramp:"; subject.starts_with(prefix)) subject.remove_prefix(prefix.size());
    auto ramp = std::ranges::find(asset.ramps(), subject, &Ramp::name);
    if (ramp == asset.ramps().end()) ramp = std::ranges::find(asset.ramps(), split(subject, '.').back(), &Ramp::name);
    if (ramp == asset.ramps().end()) {
        std::vector<std::string_view> names;
        for (const Slot& slot : asset.slots()) names.emplace_back(slot.name);
        for (const Ramp& known : asset.ramps()) names.emplace_back(known.name);
        throw unknownName("slot or ramp", subject, names);
    }
    if (ramp->swatches.empty())
        throw Error(concat("the ramp ", quote(ramp->name), " has no swatches"), "Add some to the wardrobe.");
    for (const Swatch& swatch : ramp->swatches) looks.push_back(base.dyed(subject, swatch.name));
    return looks;
}

Camera contactCamera(Camera camera, std::vector<Look> looks, bool oneColumn) {
    return [camera = std::move(camera), looks = std::move(looks), oneColumn](Character character) {
        std::vector<Picture> cells;
        for (const Look& look : looks) {
            character.setLook(look);
            cells.push_back(camera(character));
        }
        return layOutGrid(cells, oneColumn ? 1 : squareColumns(cells.size()));
    };
}

}  // namespace celdye::detail
