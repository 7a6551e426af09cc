#include "runtime/sfml/store/palette_rows.hpp"

#include "runtime/character/placement.hpp"
#include "runtime/support/hash.hpp"
#include "runtime/support/text.hpp"

#include <algorithm>
#include <cmath>

namespace celdye::detail {
namespace {

/// Four numbers from -16 to 16 as two entries, the high bytes and then the low, as the fragment shader reads them.
void appendNumbers(std::vector<Color>& entries, const std::array<float, 4>& numbers, float unit) {
    for (const int shift : {8, 0}) {
        const auto byte = [&](std::size_t i) {
            return static_cast<std::uint8_t>(
                std::lround(std::fmin(std::fmax((numbers[i] / unit + 16) * 2048, 0.F), 65535.F)) >> shift);
        };
        entries.push_back({byte(0), byte(1), byte(2), byte(3)});
    }
}

}  // namespace

std::size_t RowKey::Hash::operator()(const RowKey& key) const noexcept {
    Hasher hasher;
    for (const std::uint64_t word : key.transform) hasher.add(word);
    return hasher.add(reinterpret_cast<std::uintptr_t>(key.palette)).value();
}

std::uint32_t PaletteRows::hold(const DyedPalette* palette, const ColorTransform& transform) {
    const RowKey key{palette, transform};
    const std::scoped_lock lock{mutex_};
    if (const auto known = tenants_.find(key); known != tenants_.end()) {
        ++at(known->second.row).holders;  // Rows change hands only under the lock.
        return known->second.row;
    }

    const bool plain = transform == ColorTransform{};
    colors_.clear();
    if (palette != nullptr) {
        colors_.assign(palette->colors.begin(), palette->colors.end());
        if (!plain)
            for (Color& color : colors_) color = transformColor(color, transform);
    } else {
        appendNumbers(colors_, transform.multiply, 1);
        appendNumbers(colors_, transform.add, 255);
    }
    const std::uint32_t row = claimRow(plain ? key.palette : nullptr);
    Tenant tenant{row, palette != nullptr ? palette->interned : nullptr};
    if (row == keys_.size()) {
        keys_.push_back(&tenants_.emplace(key, std::move(tenant)).first->first);
    } else {
        auto entry = tenants_.extract(*keys_[row]);
        entry.key() = key;
        entry.mapped() = std::move(tenant);
        keys_[row] = &tenants_.insert(std::move(entry)).position->first;
    }
    texture_.write(row, colors_);
    return row;
}

std::uint32_t PaletteRows::claimRow(const InternedColors* plain) {
    for (;;) {
        while (!unheld_.empty()) {
            const std::uint32_t row = unheld_.back();
            unheld_.pop_back();
            if (reuse(row, plain)) return row;
        }
        if (count_ < room_) break;
        findUnheldRows();
    }
    const std::uint32_t row = count_;
    if (row % rowsInBlock == 0) blocks_[row / rowsInBlock] = std::make_unique<Block>();
    at(row).plain = plain;
    at(row).holders = 1;
    count_.store(row + 1, std::memory_order_release);
    return row;
}

bool PaletteRows::reuse(std::uint32_t row, const InternedColors* plain) {
    constexpr std::int32_t changingHands = -(1 << 30);
    std::int32_t none = 0;
    if (!at(row).holders.compare_exchange_strong(none, changingHands)) return false;
    at(row).plain = plain;
    at(row).holders += 1 - changingHands;
    return true;
}

void PaletteRows::findUnheldRows() {
    for (std::uint32_t row = count_; row-- > 0;)
        if (at(row).holders == 0) unheld_.push_back(row);
    // Growing when few are found keeps the cost of searching small for each row gained.
    if (unheld_.size() < room_ / 8) room_ = std::min(room_ + room_ / 4, RowTexture::mostRows);
    if (unheld_.empty() && count_ == room_)
        throw Error(concat("more than the limit of ", RowTexture::mostRows, " distinct palettes are in use at once"),
                    "Let characters share colours, or give some batches a Renderer of their own.");
}

void PaletteRows::bindTo(sf::Shader& shader) {
    const std::scoped_lock lock{mutex_};
    texture_.bindTo(shader);
}

std::size_t PaletteRows::count() const { return count_; }

std::size_t PaletteRows::bytes() const {
    const std::scoped_lock lock{mutex_};
    return texture_.bytes();
}

}  // namespace celdye::detail
