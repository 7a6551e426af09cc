#pragma once

#include "runtime/scene/store/row_texture.hpp"
#include "runtime/scene/store/slots.hpp"

#include <cstdint>
#include <mutex>
#include <span>
#include <unordered_map>

namespace celdye::detail {

struct PaletteRow {
    std::uint32_t hash = 0;
    std::uint32_t length = 0;
};

/// Gives each distinct list of colours in use a row, whose number is its slot's, and reuses those that no scene holds.
/// Any thread may call it.
class PaletteRows {
public:
    /// Holds the row of at most 256 colours with these indices. Throws `Error` if too many rows are held.
    [[nodiscard]] Ticket hold(std::span<const Color> colors, std::span<const std::uint8_t> indices);

    [[nodiscard]] Slots<PaletteRow>& slots() noexcept { return slots_; }

    void takeChanges(TextureStore::Changes& changes);
    [[nodiscard]] std::size_t count() const noexcept { return slots_.count(); }
    [[nodiscard]] std::size_t bytes() const;

private:
    void makeRoom();

    mutable std::mutex mutex_;
    Slots<PaletteRow> slots_;
    std::unordered_multimap<std::uint32_t, std::uint32_t> rowsByHash_;
    std::uint32_t room_ = 1024;  ///< New rows are made up to here before old ones are reused.
    RowTexture texture_;
};

}  // namespace celdye::detail
