#pragma once

#include "runtime/scene/flat/figure.hpp"
#include "runtime/scene/store/palette_rows.hpp"

#include <cstdint>
#include <vector>

namespace celdye::detail {

/// The palette rows that one part of a scene draws with.
class HeldRows {
public:
    explicit HeldRows(PaletteRows& rows) noexcept : rows_(rows), holds_(rows.slots()) {}

    void endFrame() noexcept { holds_.endFrame(); }

    [[nodiscard]] std::uint32_t rowOf(const DyedPalette& palette) {
        const Ticket guess = palette.rowHint.load(std::memory_order_relaxed);
        return holds_.use(guess) != nullptr ? slotOf(guess) : take(palette);
    }
    /// With no palette, the row of the transform alone.
    [[nodiscard]] std::uint32_t rowOf(const DyedPalette* palette, const ColorTransform& transform);

    /// Where a row is known by, for fetching early.
    [[nodiscard]] const void* placeOf(std::uint32_t row) const noexcept { return &rows_.slots()[row]; }

    /// A row with at least the first `inks` inks of the look's figure.
    [[nodiscard]] std::uint32_t rowOfInks(const LookData& look, std::size_t inks) {
        const Ticket guess = look.inksHint.load(std::memory_order_relaxed);
        const PaletteRow* row = holds_.use(guess);
        return row != nullptr && row->length >= inks ? slotOf(guess) : takeInks(look);
    }
    /// `inks` is a legend or a figure.
    template <typename Inks>
    [[nodiscard]] std::uint32_t rowOfInks(const Inks& inks, const Painters& painters) {
        paint(inks, painters, colors_, indices_);
        return slotOf(hold(colors_, indices_));
    }

    /// The row of an outline, which is white on whichever texture it is.
    [[nodiscard]] std::uint32_t rowOfOutline(const Tiles& tiles);

private:
    [[nodiscard]] std::uint32_t take(const DyedPalette& palette);
    [[nodiscard]] std::uint32_t takeInks(const LookData& look);
    [[nodiscard]] Ticket hold(std::span<const Color> colors, std::span<const std::uint8_t> indices);

    PaletteRows& rows_;
    Holds<PaletteRow> holds_;
    std::vector<Color> colors_;
    std::vector<std::uint8_t> indices_;
    const DyedPalette outline_{{transparent, white}};

    /// The last row that had a transform, since a character's quads mostly share it.
    std::shared_ptr<const InternedColors> lastPalette_;
    ColorTransform lastTransform_;
    Ticket lastTicket_ = 0;
};

}  // namespace celdye::detail
