#pragma once

#include "runtime/asset/asset_data.hpp"

#include <cstdint>
#include <map>
#include <memory>
#include <optional>
#include <span>
#include <tuple>
#include <vector>

namespace celdye::detail {

/// The half of a look that says which layers are drawn.
struct OutfitChoices {
    /// For each slot, its item or an id of nothing. With no value at all, its layers' own eyes decide.
    std::vector<std::optional<ItemId>> worn;
    std::map<LayerId, bool> eyes;
    std::map<LayerId, LayerId> swaps;
    std::vector<LayerId> only;
    BodyId body{0};

    [[nodiscard]] std::uint64_t hash() const noexcept;
    friend bool operator==(const OutfitChoices&, const OutfitChoices&) = default;
};

/// For each frame, the places in its cels of those to draw, in the order to draw them. It does not own its numbers.
struct CelTable {
    const std::uint32_t* frameStarts = nullptr;
    const std::uint16_t* cels = nullptr;

    [[nodiscard]] std::span<const std::uint16_t> celsOf(int frame) const noexcept {
        return {cels + frameStarts[frame], cels + frameStarts[frame + 1]};
    }
};

/// What those choices come to. Looks that differ only in colour share one.
struct Outfit {
    /// While `by` is worn, the pixels of `mask` erase those of `slot`.
    struct Eraser {
        SlotId slot;
        LayerId mask;
        const Item* by = nullptr;
    };

    [[nodiscard]] CelTable table() const noexcept { return {frameStarts.data(), cels.data()}; }

    /// Whether each frame is only a stack of indexed cels, but for its erasers: no parts, blend modes or swaps.
    bool stacks = false;
    std::vector<std::uint32_t> frameStarts;
    std::vector<std::uint16_t> cels;
    std::vector<Eraser> erasers;
    std::multimap<LayerId, LayerId>
        rivals;  ///< Variants and fall-backs that are never drawn together, both ways round.
    OutfitChoices choices;
    LayerSet shown;
    LayerSet unfit;                   ///< The variants whose conditions do not hold.
    std::vector<PaletteId> palettes;  ///< Those that its cels use.
};

[[nodiscard]] std::shared_ptr<const Outfit> outfitFor(const AssetData& asset, const OutfitChoices& choices);

/// Whether the source file shows a layer: its own eye is open, and those of all groups around it.
[[nodiscard]] bool visibleInSource(const AssetData& asset, LayerId layer) noexcept;

/// The topmost item of a slot that is worn, or nothing.
[[nodiscard]] ItemId wornItem(const AssetData& asset, const OutfitChoices& choices, SlotId slot) noexcept;

[[nodiscard]] Attire attireOf(const AssetData& asset, const OutfitChoices& choices);

[[nodiscard]] inline bool drawsBefore(const Cel& a, const Cel& b) noexcept {
    return std::tie(a.order, a.zIndex, a.layer) < std::tie(b.order, b.zIndex, b.layer);
}

}  // namespace celdye::detail
