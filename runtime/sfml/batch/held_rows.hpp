#pragma once

#include "runtime/sfml/store/palette_rows.hpp"

#include <cstdint>
#include <optional>
#include <vector>

namespace celdye::detail {

/// The palette rows that one part of a batch draws with.
///
/// A row is kept for one frame past its last use. Else a new palette could take a row that a character later in the
/// same frame still needs, and that one another's. So a steady crowd also writes nothing that threads share.
class HeldRows {
public:
    explicit HeldRows(PaletteRows& rows) noexcept : rows_(rows) {}
    HeldRows(const HeldRows&) = delete;
    HeldRows& operator=(const HeldRows&) = delete;
    ~HeldRows();

    /// Ends a frame, and lets go of the rows that it did not use.
    void clear() noexcept;

    [[nodiscard]] std::uint32_t rowOf(const DyedPalette& palette) {
        const std::uint32_t guess = palette.rowHint.load(std::memory_order_relaxed);
        return useIfHeld(guess, palette.id()) ? guess : take(palette);
    }
    /// With no palette, the row of the transform alone.
    [[nodiscard]] std::uint32_t rowOf(const DyedPalette* palette, const ColorTransform& transform);

private:
    enum class State : std::uint8_t { NotHeld, Kept, Used };

    [[nodiscard]] bool useIfHeld(std::uint32_t row, const InternedColors* plain) noexcept {
        if (row >= states_.size() || states_[row] == State::NotHeld || rows_.plainAt(row) != plain) return false;
        states_[row] = State::Used;
        return true;
    }
    [[nodiscard]] std::uint32_t take(const DyedPalette& palette);
    /// Takes over a hold that was just made.
    std::uint32_t adopt(std::uint32_t row);

    PaletteRows& rows_;
    std::vector<std::uint32_t> held_;        ///< Each is held once.
    std::vector<State> states_;              ///< By row.
    std::optional<RowKey> lastTransformed_;  ///< Of this frame, so its row is still held.
    std::uint32_t lastTransformedRow_ = 0;
};

}  // namespace celdye::detail
