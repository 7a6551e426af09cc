#pragma once

#include <celdye/look.hpp>

#include "runtime/look/outfit.hpp"
#include "runtime/support/hash.hpp"

#include <algorithm>
#include <forward_list>
#include <memory>
#include <mutex>
#include <optional>
#include <vector>

namespace celdye::detail {

class Figure;

/// New colours for a ramp, in one slot or (if `slot` is nothing) everywhere.
struct Dye {
    SlotId slot;
    RampId ramp;
    SwatchId swatch{};
    std::vector<Color> custom{};  ///< Used if there is no swatch.

    friend bool operator==(const Dye&, const Dye&) = default;
};

/// All that a game has said about a look.
struct LookChoices {
    OutfitChoices outfit;
    std::vector<Dye> dyes;  ///< Sorted by slot and ramp.
    std::vector<Color> palette;
    Grade grade{};

    /// Replaces any dye of the same slot and ramp.
    void setDye(Dye dye);
    /// The dye that reaches a ramp in a slot, if any.
    [[nodiscard]] const Dye* dyeFor(SlotId slot, RampId ramp) const noexcept;

    friend bool operator==(const LookChoices&, const LookChoices&) = default;
};

/// The choices, and what they come to for drawing.
struct LookData {
    LookData(AssetPtr ofAsset, LookChoices made);

    /// What a cel is drawn with. For one with no palette, it is null unless the look has a grade.
    [[nodiscard]] const DyedPalette* palette(PaletteId id) const noexcept {
        return id ? palettes[id.index()] : directGrade.get();
    }

    /// The choices, with the dyes that ramps take from those they follow.
    [[nodiscard]] const LookChoices& inEffect() const noexcept { return tied ? *tied : choices; }

    // A crowd waits on memory more than on anything, so what drawing reads first is here and not behind pointers.
    mutable std::atomic<Hint*> flatHints{nullptr};  ///< Its figure's, once that is set.
    mutable Hint inksHint{0};                       ///< For the row of its figure's inks.
    CelTable table;
    bool stacks = false;                       ///< The outfit's.
    bool plain = false;                        ///< It stacks, with no eraser.
    const DyedPalette* solePalette = nullptr;  ///< Null unless all its cels have the same colours.
    std::optional<DyedPalette> firstOwnPalette;

    std::shared_ptr<const Outfit> outfit;
    std::vector<const DyedPalette*> palettes;  ///< For each of the asset's; equal ones are the same object.
    std::forward_list<DyedPalette> otherOwnPalettes;
    std::unique_ptr<const DyedPalette> directGrade;
    AssetPtr asset;
    LookChoices choices;
    std::unique_ptr<const LookChoices> tied;  ///< Null unless a ramp follows another.
    std::uint64_t hash = 0;
    mutable std::once_flag figureFound;
    mutable std::shared_ptr<const Figure> figure;  ///< Set when a scene first flattens the look.

private:
    [[nodiscard]] const DyedPalette* own(std::vector<Color> colors);
};

/// Whether a layer is a variant for other looks, or belongs to an item that is off or hidden. Artists keep events and
/// markers on hidden layers too, so only that silences them.
[[nodiscard]] inline bool isUnworn(const AssetData& asset, const Outfit& outfit, LayerId layer) {
    if (outfit.unfit.contains(layer)) return true;
    const LayerFacts& facts = asset.facts(layer);
    if (!facts.slot) return false;
    const Item& item = asset.dressing.slots[facts.slot.index()].items[facts.item.index()];
    return std::ranges::none_of(item.layers, [&](LayerId plane) { return outfit.shown.contains(plane); });
}

[[nodiscard]] const std::vector<Color>& colorsOf(const Dye& dye, const Dressing& dressing) noexcept;

/// One of the asset's palettes in a look's colours, as it is in `slot`, before the grade.
[[nodiscard]] std::vector<Color> dyePalette(const Palette& palette, SlotId slot, const LookChoices& choices,
                                            const AssetData& asset);

}  // namespace celdye::detail
