#pragma once

#include <celdye/error.hpp>

#include "runtime/asset/asset_data.hpp"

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
    std::vector<LayerId> layers;
    std::vector<SlotId> slots;
    std::vector<RampId> ramps;
    Point shift;  ///< Puts the centre of the donor's canvas on the host's.
    Warnings clashes;

    void reportClash(std::string_view kind, std::string_view name);
};

/// Adds the donor's layers that the host lacks, each beside its neighbours, and fills `Graft::layers`.
void graftLayers(Graft& graft);

/// Adds the donor's slots, items, ramps, swatches and looks, and fills `Graft::slots` and `Graft::ramps`.
void graftDressing(Graft& graft);

/// Carries a donor's cels over. Making one appends the donor's images, palettes, placements and user data.
class CelCarrier {
public:
    /// The graft's maps must be filled.
    explicit CelCarrier(Graft& graft);

    /// The cel on its mapped layer, in the host's numbering of orders.
    [[nodiscard]] Cel carry(const Cel& cel) const;
    /// Appends to `frame` the donor frame's events whose layers are mapped.
    void carryEvents(const Frame& from, Frame& frame) const;
    /// The clip with the host's pivot and no frames yet.
    [[nodiscard]] Clip carry(const Clip& clip) const;

private:
    Graft& graft_;
    std::size_t firstImage_;
    std::size_t firstPalette_;
    std::size_t firstPlacement_;
    std::size_t firstUserData_;
    std::vector<std::int32_t> homeOrders_;  ///< For each of the result's layers, its cels' order with no z-index.
};

/// Where a thing of that name is in `things`, or nothing.
template <typename Thing>
[[nodiscard]] Id<Thing> idNamed(const std::vector<Thing>& things, std::string_view name) noexcept {
    for (std::size_t i = 0; i < things.size(); ++i)
        if (things[i].name == name) return Id<Thing>{i};
    return {};
}

/// `id` through a map; nothing stays nothing.
template <typename Thing>
[[nodiscard]] Id<Thing> mapped(Id<Thing> id, const std::vector<Id<Thing>>& map) noexcept {
    return id ? map[id.index()] : id;
}

}  // namespace celdye::detail
