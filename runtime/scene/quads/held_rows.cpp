#include "runtime/scene/quads/held_rows.hpp"

#include "runtime/character/placement.hpp"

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

Ticket HeldRows::hold(std::span<const Color> colors, std::span<const std::uint8_t> indices) {
    const Ticket ticket = rows_.hold(colors, indices);
    holds_.adopt(ticket);
    return ticket;
}

std::uint32_t HeldRows::take(const DyedPalette& palette) {
    const Ticket ticket = hold(palette.colors, ownIndices(palette.colors.size()));
    palette.rowHint.store(ticket, std::memory_order_relaxed);
    return slotOf(ticket);
}

std::uint32_t HeldRows::rowOf(const DyedPalette* palette, const ColorTransform& transform) {
    if (palette != nullptr && transform == ColorTransform{}) return rowOf(*palette);
    if ((palette != nullptr ? palette->id() : nullptr) == lastPalette_.get() && transform == lastTransform_ &&
        holds_.use(lastTicket_) != nullptr)
        return slotOf(lastTicket_);

    colors_.clear();
    if (palette != nullptr) {
        for (const Color color : palette->colors) colors_.push_back(transformColor(color, transform));
    } else {
        appendNumbers(colors_, transform.multiply, 1);
        appendNumbers(colors_, transform.add, 255);
    }
    lastTicket_ = hold(colors_, ownIndices(colors_.size()));
    lastPalette_ = palette != nullptr ? palette->interned : nullptr;
    lastTransform_ = transform;
    return slotOf(lastTicket_);
}

std::uint32_t HeldRows::takeInks(const LookData& look) {
    paint(*look.figure, paintersOf(look), colors_, indices_);
    const Ticket ticket = hold(colors_, indices_);
    look.inksHint.store(ticket, std::memory_order_relaxed);
    return slotOf(ticket);
}

std::uint32_t HeldRows::rowOfOutline(const Tiles& tiles) {
    return !tiles.empty() && tiles[0].source == Instance::Source::Direct ? rowOf(nullptr, {}) : rowOf(outline_);
}

}  // namespace celdye::detail
