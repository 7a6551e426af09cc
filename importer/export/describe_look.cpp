#include "importer/export/describe_look.hpp"

#include "runtime/support/text.hpp"

namespace celdye::detail {

std::string describeLook(const Look& look) {
    std::string wear;
    for (const Slot& slot : look.asset()->slots()) {
        const ItemId item = look.worn(slot.name);
        wear += concat(wear.empty() ? "wear " : ", ", slot.name, "=", item ? slot.items[item.index()].name : "none");
    }
    std::string dyes;
    for (const Ramp& ramp : look.asset()->ramps())
        if (const SwatchId swatch = look.swatch(ramp.name))
            dyes += concat(dyes.empty() ? "dye " : ", ", ramp.name, "=", ramp.swatches[swatch.index()].name);
    return concat(wear, wear.empty() || dyes.empty() ? "" : "; ", dyes);
}

}  // namespace celdye::detail
