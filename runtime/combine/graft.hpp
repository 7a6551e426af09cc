#pragma once

#include <celdye/error.hpp>

#include "runtime/asset/asset_data.hpp"

#include <set>
#include <string>
#include <vector>

namespace celdye::detail {

/// An asset that is being extended with things from a donor. Each map goes from the donor's ids to the result's, and
/// gives nothing for what is left out.
struct Graft {
    Graft(const AssetData& hostAsset, const AssetData& donorAsset);

    const AssetData& host;
    const AssetData& donor;
    Art art;
    Dressing dressing;
    Art donated;  ///< The donor's, with the centre of its canvas on the host's, and the host's pivot.
    std::vector<LayerId> layers;
    std::vector<SlotId> slots;
    std::vector<RampId> ramps;
    Warnings clashes;

    void reportClash(std::string_view kind, std::string_view name);

private:
    std::set<std::string> reported_;
};

/// Adds the donor's bodies, slots, items, ramps, swatches and looks, and fills `Graft::slots` and `Graft::ramps`.
void graftDressing(Graft& graft);

/// Moves the contents of `Graft::donated` into the result, with their credits, and makes its frames speak of the
/// result's layers, orders, slots and ramps. The maps must be filled.
void graftContents(Graft& graft);

/// `id` through a map; nothing stays nothing.
template <typename Thing>
[[nodiscard]] Id<Thing> mapped(Id<Thing> id, const std::vector<Id<Thing>>& map) noexcept {
    return id ? map[id.index()] : id;
}

}  // namespace celdye::detail
