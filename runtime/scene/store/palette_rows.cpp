#include "runtime/scene/store/palette_rows.hpp"

#include "runtime/support/hash.hpp"
#include "runtime/support/text.hpp"

#include <algorithm>

namespace celdye::detail {

Ticket PaletteRows::hold(std::span<const Color> colors, std::span<const std::uint8_t> indices) {
    const auto hash = static_cast<std::uint32_t>(Hasher{}.addAll(colors).value());
    const std::scoped_lock lock{mutex_};
    for (auto [known, end] = rowsByHash_.equal_range(hash); known != end; ++known)
        if (slots_[known->second].length == colors.size() && texture_.startsWith(known->second, colors, indices))
            return slots_.hold(known->second);

    if (!slots_.hasVacancy() && slots_.count() == room_) makeRoom();
    const Ticket ticket = slots_.add({hash, static_cast<std::uint32_t>(colors.size())});
    rowsByHash_.emplace(hash, slotOf(ticket));
    texture_.write(slotOf(ticket), colors, indices);
    return ticket;
}

void PaletteRows::makeRoom() {
    const std::size_t freed = std::erase_if(
        rowsByHash_, [this](const auto& known) { return slots_.tryFree(known.second, [](PaletteRow) {}); });
    // Growing when few are found keeps the cost of searching small for each row gained.
    if (freed < room_ / 16) room_ = std::min(room_ + room_ / 8, RowTexture::mostRows);
    if (freed == 0 && slots_.count() == room_)
        throw Error(concat("more than the limit of ", RowTexture::mostRows, " distinct palettes are in use at once"),
                    "Let characters share colours, or give some batches a Renderer of their own.");
}

void PaletteRows::takeChanges(TextureStore::Changes& changes) {
    const std::scoped_lock lock{mutex_};
    texture_.takeUploads(changes.uploads);
    changes.rowLength = texture_.rowLength();
}

std::size_t PaletteRows::bytes() const {
    const std::scoped_lock lock{mutex_};
    return texture_.bytes();
}

}  // namespace celdye::detail
