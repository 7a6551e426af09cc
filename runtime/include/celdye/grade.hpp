#pragma once

#include <celdye/color.hpp>

#include <cstddef>
#include <memory>
#include <span>
#include <string_view>

namespace celdye {

namespace detail {
struct GradeData;
}

/// A change of every colour that comes after the dyes: night, dusk, a flashback. It never changes alpha.
///
/// It is an immutable value that is cheap to copy and compare, and any thread may use it. Indexed art pays for it once
/// for each palette, and not for each pixel.
class Grade {
public:
    /// Changes nothing.
    Grade() = default;

    /// Lays `color` over everything. `strength` is from 0 to 1, and the colour's own alpha multiplies it.
    /// Throws `Error` for a blend mode that changes only alpha.
    [[nodiscard]] static Grade overlay(AnyColor color, float strength = 1, BlendMode mode = BlendMode::Normal);

    /// Each of `from` becomes the entry of `to` with its index. Any other colour, such as a dye's, moves as the nearest
    /// of `from` do. Transparent entries are passed over. Throws `Error` if the lengths differ.
    [[nodiscard]] static Grade table(std::span<const Color> from, std::span<const Color> to);

    /// Maps lightness along evenly spaced colours: black takes the first, and white the last.
    /// Throws `Error` for fewer than two.
    [[nodiscard]] static Grade gradient(std::span<const Color> colors);

    /// Reads the text of a `.cube` look-up table, 1D or 3D. Throws an `Error` with the line if it is not one.
    [[nodiscard]] static Grade cube(std::string_view text);

    /// This grade, and then `next`.
    [[nodiscard]] Grade then(const Grade& next) const;
    /// Only `amount` (0 to 1) of this grade, for night to fall by degrees.
    [[nodiscard]] Grade faded(float amount) const;

    [[nodiscard]] Color operator()(Color color) const noexcept;
    /// False for the grade that changes nothing.
    explicit operator bool() const noexcept { return data_ != nullptr; }

    /// Equal grades have equal hashes. A hash is for finding one in memory, so do not store it.
    [[nodiscard]] std::size_t hash() const noexcept;
    /// Grades that were made in the same way are equal.
    friend bool operator==(const Grade&, const Grade&) = default;

private:
    explicit Grade(detail::GradeData data);

    std::shared_ptr<const detail::GradeData> data_;  ///< Interned, so that addresses compare.
};

}  // namespace celdye
