#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <vector>

#if defined(_MSC_VER) && defined(_M_X64)
#include <xmmintrin.h>
#endif

namespace celdye::detail {

/// A crowd waits on memory more than on anything: each character's look leads to a table, and that to a flat. But it is
/// added in much the same order on every frame. So this notes where each character read, and a frame later has those
/// places fetched a few characters early. They are never read through it, so a wrong guess costs only the fetch.
class Lookahead {
public:
    enum Place : std::uint8_t { Look, LookTail, Table, Entry, EntryTail, Row, PlaceCount };

    void endFrame() noexcept { count_ = 0; }

    /// Begins the next character.
    void next() {
        constexpr std::size_t distance = 8;
        if (++count_ + distance >= trail_.size()) [[unlikely]]
            trail_.resize(count_ + count_ / 8 + 2 * distance);
        for (const void* place : trail_[count_ + distance]) fetch(place);
    }

    void note(Place place, const void* address) noexcept { trail_[count_][place] = address; }

private:
    static void fetch([[maybe_unused]] const void* address) noexcept {
#if defined(__GNUC__)
        __builtin_prefetch(address);
#elif defined(_M_X64)
        _mm_prefetch(static_cast<const char*>(address), _MM_HINT_T0);
#endif
    }

    std::vector<std::array<const void*, PlaceCount>> trail_;
    std::size_t count_ = 0;
};

}  // namespace celdye::detail
