#include "runtime/sfml/batch/held_rows.hpp"

namespace celdye::detail {

HeldRows::~HeldRows() {
    for (const std::uint32_t row : held_) rows_.release(row);
}

void HeldRows::clear() noexcept {
    lastTransformed_.reset();
    for (const std::uint32_t row : held_) {
        if (states_[row] == State::Kept) rows_.release(row);
        states_[row] = states_[row] == State::Used ? State::Kept : State::NotHeld;
    }
    std::erase_if(held_, [this](std::uint32_t row) { return states_[row] == State::NotHeld; });
}

std::uint32_t HeldRows::rowOf(const DyedPalette* palette, const ColorTransform& transform) {
    if (palette != nullptr && transform == ColorTransform{}) return rowOf(*palette);
    if (const RowKey key{palette, transform}; key != lastTransformed_) {
        lastTransformedRow_ = adopt(rows_.hold(palette, transform));
        lastTransformed_ = key;
    }
    return lastTransformedRow_;
}

std::uint32_t HeldRows::take(const DyedPalette& palette) { return adopt(rows_.hold(palette)); }

std::uint32_t HeldRows::adopt(std::uint32_t row) {
    if (row >= states_.size()) states_.resize(row + 1);
    if (states_[row] == State::NotHeld)
        held_.push_back(row);
    else
        rows_.release(row);
    states_[row] = State::Used;
    return row;
}

}  // namespace celdye::detail
