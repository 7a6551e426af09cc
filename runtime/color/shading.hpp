#pragma once

#include "runtime/color/oklab.hpp"

#include <span>

namespace celdye::detail {

/// Moves the shades of one material to another colour, as a pixel artist would pick them.
///
/// Its constants are a least-squares fit to the 99 ramps of Eliza Wyatt's LPC characters, each made from each other
/// and its own middle colour. The benchmark `dye` measures the error.
class Shading {
public:
    /// `middle` is the one of the ramp's colours that moves to `picked`.
    Shading(std::span<const Color> ramp, Color middle, Color picked);

    /// For a step of the ramp, or a colour between steps.
    [[nodiscard]] Color operator()(Color drawn) const noexcept;

private:
    [[nodiscard]] Oklab shade(Oklab drawn) const noexcept;

    Color picked_;
    Color becomesPicked_;
    Oklab middle_;
    Oklab goal_;
};

/// Whether an artist might have picked `shade` as a shadow or a highlight of `middle`.
[[nodiscard]] bool couldBeShadeOf(Oklab middle, Oklab shade) noexcept;

}  // namespace celdye::detail
