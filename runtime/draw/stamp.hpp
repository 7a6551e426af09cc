#pragma once

#include <celdye/picture.hpp>

#include "runtime/draw/draw_list.hpp"

#include <array>

namespace celdye::detail {

/// The compositor's quick way, for plain pixel art that lands texel on pixel.
class Stamper {
public:
    /// The bits of a colour for every index, so that reading one needs no check.
    using Table = std::array<int, 256>;

    /// Lays the quad on `target` if it is such art, and returns whether it was. `toPixels` goes from the character's
    /// own space to the target's. The quad's palette must outlive the stamper.
    [[nodiscard]] bool stamp(const DrawItem& quad, const Matrix& toPixels, Picture& target) noexcept;

private:
    const DyedPalette* palette_ = nullptr;  ///< What `table_` holds.
    Table table_{};
};

}  // namespace celdye::detail
