#pragma once

#include "runtime/asset/art.hpp"
#include "runtime/asset/dyed_palette.hpp"
#include "runtime/sfml/store/row_texture.hpp"

#include <array>
#include <atomic>
#include <cstdint>
#include <memory>
#include <mutex>
#include <unordered_map>
#include <vector>

namespace celdye::detail {

/// Gives each distinct palette in use a row, shares equal ones, and reuses those that no batch holds.
/// Any thread may call it. A palette that still has its last row takes no lock.
class PaletteRows {
public:
    /// Holds the row of a palette as it is, until `release`.
    [[nodiscard]] std::uint32_t hold(const DyedPalette& palette) {
        const std::uint32_t guess = palette.rowHint.load(std::memory_order_relaxed);
        if (tryHold(guess, palette.hash)) return guess;
        const std::uint32_t row = hold(&palette, {});
        palette.rowHint.store(row, std::memory_order_relaxed);
        return row;
    }

    /// Holds the row of a palette with a colour transform, or with no palette that of the transform alone.
    [[nodiscard]] std::uint32_t hold(const DyedPalette* palette, const ColorTransform& transform);

    [[nodiscard]] static std::uint64_t keyOf(const DyedPalette* palette, const ColorTransform& transform) noexcept;

    /// The row must be held, or it could change hands.
    [[nodiscard]] std::uint64_t keyAt(std::uint32_t row) const noexcept {
        return at(row).key.load(std::memory_order_relaxed);
    }

    void release(std::uint32_t row) noexcept { at(row).holders.fetch_sub(1, std::memory_order_release); }

    void bindTo(sf::Shader& shader);
    [[nodiscard]] std::size_t count() const;
    [[nodiscard]] std::size_t bytes() const;

private:
    struct Row {
        std::atomic<std::uint64_t> key{0};
        std::atomic<std::int32_t> holders{0};  ///< Far below zero while the row changes hands.
    };

    /// Rows never move, so that they can be read while more are made.
    static constexpr std::uint32_t rowsInBlock = 1024;
    using Block = std::array<Row, rowsInBlock>;

    [[nodiscard]] Row& at(std::uint32_t row) const noexcept { return (*blocks_[row / rowsInBlock])[row % rowsInBlock]; }

    [[nodiscard]] bool tryHold(std::uint32_t row, std::uint64_t key) noexcept {
        if (row >= count_.load(std::memory_order_acquire)) return false;
        if (at(row).holders.fetch_add(1, std::memory_order_acquire) >= 0 &&
            at(row).key.load(std::memory_order_relaxed) == key)
            return true;
        release(row);
        return false;
    }

    [[nodiscard]] std::uint32_t claimRow(std::uint64_t key);
    [[nodiscard]] bool reuse(std::uint32_t row, std::uint64_t key);
    void findUnheldRows();

    std::atomic<std::uint32_t> count_{0};
    std::array<std::unique_ptr<Block>, RowTexture::mostRows / rowsInBlock> blocks_;

    mutable std::mutex mutex_;
    std::unordered_map<std::uint64_t, std::uint32_t> rowsByKey_;
    std::vector<std::uint32_t> unheld_;
    std::uint32_t room_ = rowsInBlock;  ///< New rows are made up to here before old ones are reused.
    std::vector<Color> colors_;
    RowTexture texture_;
};

}  // namespace celdye::detail
