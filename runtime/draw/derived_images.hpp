// What a back end that can only stack quads needs worked out on the CPU, and the keys to cache it by.
// A key names the items' interned palettes by address, so a cache must hold those for as long as it keeps the key.
#pragma once

#include <celdye/detail/inline_vector.hpp>

#include "runtime/draw/draw_list.hpp"
#include "runtime/support/hash.hpp"

#include <cstdint>
#include <optional>
#include <vector>

namespace celdye::detail {

struct DerivedImage {
    Image image;
    Matrix matrix;            ///< From its texels to the character's own space.
    std::size_t palette = 0;  ///< For an indexed image, a place in `Flattening::painters`.
};

using DerivedImages = std::vector<DerivedImage>;

/// Masks only remove pixels, and opaque cels only hide one another, so a stack of those can be flattened as indices.
/// The result serves every look that has the same cels, whatever its colours.
class Flattening {
public:
    /// The items must outlive it. `key` becomes that of the result.
    Flattening(DrawItems items, ExactKey& key);

    /// False if the items have direct images, blend modes or soft masks.
    [[nodiscard]] bool mayWork() const noexcept { return mayWork_; }
    /// One quad for each distinct pair of palette and colour transform.
    [[nodiscard]] const InlineVector<const DrawItem*, 16>& painters() const noexcept { return painters_; }

    /// An indexed image for each painter; no two overlap. Nothing if a translucent pixel lies on another pixel.
    [[nodiscard]] std::optional<DerivedImages> run() const;

private:
    [[nodiscard]] std::size_t painterOf(const DrawItem& quad) const noexcept;

    DrawItems items_;
    InlineVector<const DrawItem*, 16> painters_;
    bool mayWork_ = true;
};

/// The items as one RGBA image, or as none if they draw nothing.
[[nodiscard]] DerivedImages composeColors(DrawItems items);
void describeColors(ExactKey& key, DrawItems items);

/// White pixels beside all that is at least half opaque.
[[nodiscard]] DerivedImages traceOutline(DrawItems items);
void describeOutline(ExactKey& key, DrawItems items);

}  // namespace celdye::detail
