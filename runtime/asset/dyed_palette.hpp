#pragma once

#include <celdye/color.hpp>

#include "runtime/support/hash.hpp"

#include <atomic>
#include <cstdint>
#include <utility>
#include <vector>

namespace celdye::detail {

/// The colours that indexed cels are drawn with, once a look has had its say.
struct DyedPalette {
    explicit DyedPalette(std::vector<Color> entries)
        : hash(Hasher{}.addAll<Color>(entries).value()), colors(std::move(entries)) {
        Hasher alphas;
        for (const Color color : colors) alphas.add(color.a);
        alphaHash = alphas.value();
    }

    [[nodiscard]] Color at(std::uint8_t index) const noexcept {
        return index < colors.size() ? colors[index] : transparent;
    }

    std::uint64_t hash;
    /// Where a back end last put these colours. It is only a guess, which saves a search when it proves right.
    mutable std::atomic<std::uint32_t> rowHint{0};
    std::uint64_t alphaHash = 0;  ///< Equal for palettes that draw the same shapes.
    std::vector<Color> colors;
};

}  // namespace celdye::detail
