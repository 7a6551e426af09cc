#pragma once

#include "runtime/asset/art.hpp"
#include "runtime/asset/dyed_palette.hpp"
#include "runtime/sfml/store/row_texture.hpp"

#include <array>
#include <atomic>
#include <bit>
#include <cstdint>
#include <memory>
#include <mutex>
#include <unordered_map>
#include <vector>

namespace celdye::detail {

/// What a row shows: a palette with a colour transform, or with no palette the transform alone.
struct RowKey {
    struct Hash {
        std::size_t operator()(const RowKey& key) const noexcept;
    };

    RowKey(const DyedPalette* ofPalette, const ColorTransform& ofTransform) noexcept
        : palette(ofPalette != nullptr ? ofPalette->id() : nullptr),
          transform(std::bit_cast<decltype(transform)>(ofTransform)) {}

    const InternedColors* palette;
    std::array<std::uint64_t, 4> transform;  ///< As bits, so that a NaN finds itself.

    friend bool operator==(const RowKey&, const RowKey&) = default;
};

/// Gives each distinct palette in use a row, shares equal ones, and reuses those that no batch holds.
/// Any thread may call it. A palette that still has its last row takes no lock.
class PaletteRows {
public:
    /// Holds the row of a palette as it is, until `release`.
    [[nodiscard]] std::uint32_t hold(const DyedPalette& palette) {
        const std::uint32_t guess = palette.rowHint.load(std::memory_order_relaxed);
        if (tryHold(guess, palette.id())) return guess;
        const std::uint32_t row = hold(&palette, {});
        palette.rowHint.store(row, std::memory_order_relaxed);
        return row;
    }

    /// Holds the row of a palette with a colour transform, or with no palette that of the transform alone.
    [[nodiscard]] std::uint32_t hold(const DyedPalette* palette, const ColorTransform& transform);

    /// The palette that a row shows untransformed, or null. The row must be held, or it could change hands.
    [[nodiscard]] const InternedColors* plainAt(std::uint32_t row) const noexcept {
        return at(row).plain.load(std::memory_order_relaxed);
    }

    void release(std::uint32_t row) noexcept { at(row).holders.fetch_sub(1, std::memory_order_release); }

    void bindTo(sf::Shader& shader);
    [[nodiscard]] std::size_t count() const;
    [[nodiscard]] std::size_t bytes() const;

private:
    struct Row {
        std::atomic<const InternedColors*> plain{nullptr};
        std::atomic<std::int32_t> holders{0};  ///< Far below zero while the row changes hands.
    };

    struct Tenant {
        std::uint32_t row = 0;
        std::shared_ptr<const InternedColors> palette;  ///< Held so that its address stays its own.
    };

    /// Rows never move, so that they can be read while more are made.
    static constexpr std::uint32_t rowsInBlock = 1024;
    using Block = std::array<Row, rowsInBlock>;

    [[nodiscard]] Row& at(std::uint32_t row) const noexcept { return (*blocks_[row / rowsInBlock])[row % rowsInBlock]; }

    [[nodiscard]] bool tryHold(std::uint32_t row, const InternedColors* plain) noexcept {
        if (row >= count_.load(std::memory_order_acquire)) return false;
        if (at(row).holders.fetch_add(1, std::memory_order_acquire) >= 0 && plainAt(row) == plain) return true;
        release(row);
        return false;
    }

    /// A held row that shows `plain`, and has no key yet.
    [[nodiscard]] std::uint32_t claimRow(const InternedColors* plain);
    [[nodiscard]] bool reuse(std::uint32_t row, const InternedColors* plain);
    void findUnheldRows();

    std::atomic<std::uint32_t> count_{0};
    std::array<std::unique_ptr<Block>, RowTexture::mostRows / rowsInBlock> blocks_;

    mutable std::mutex mutex_;
    std::unordered_map<RowKey, Tenant, RowKey::Hash> tenants_;
    std::vector<const RowKey*> keys_;  ///< By row, in `tenants_`.
    std::vector<std::uint32_t> unheld_;
    std::uint32_t room_ = rowsInBlock;  ///< New rows are made up to here before old ones are reused.
    std::vector<Color> colors_;
    RowTexture texture_;
};

}  // namespace celdye::detail
