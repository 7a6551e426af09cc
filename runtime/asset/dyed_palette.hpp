#pragma once

#include <celdye/color.hpp>
#include <celdye/grade.hpp>

#include <atomic>
#include <cstdint>
#include <memory>
#include <span>
#include <vector>

namespace celdye::detail {

/// Where a scene's store last put something. It is only a guess, which saves a search when it proves right.
using Hint = std::atomic<std::uint64_t>;

/// A list of colours of which the process has one copy, so that its address tells it from every other list.
/// Whoever keeps the address as a key must hold the list too, or another could come to live there.
struct InternedColors {
    std::vector<Color> colors;
    std::shared_ptr<const std::vector<std::uint8_t>> alphas;  ///< Interned in the same way.
    Grade grade;
};

/// The colours that indexed cels are drawn with, once a look has had its say.
///
/// Direct cels have no colours to look up, so theirs holds only a grade for each of their pixels. Whatever is keyed by
/// a palette thereby tells grades apart.
struct DyedPalette {
    explicit DyedPalette(std::vector<Color> entries);
    explicit DyedPalette(const Grade& ofDirectCels);

    [[nodiscard]] Color at(std::uint8_t index) const noexcept {
        return index < colors.size() ? colors[index] : transparent;
    }
    [[nodiscard]] const Grade& grade() const noexcept { return interned->grade; }
    /// Equal for palettes of the same colours, and for no others.
    [[nodiscard]] const InternedColors* id() const noexcept { return interned.get(); }
    /// Equal for palettes that draw the same shapes, and for no others.
    [[nodiscard]] const void* shapeId() const noexcept { return interned->alphas.get(); }

    mutable Hint rowHint{0};
    std::shared_ptr<const InternedColors> interned;
    std::span<const Color> colors;
};

[[nodiscard]] std::vector<Color> gradeAll(std::vector<Color> colors, const Grade& grade);

}  // namespace celdye::detail
