// What no stack of quads can draw, composed as colours; and the keys that anything worked out from a draw list is
// cached by. A key names the items' interned palettes by address, so a cache must hold those for as long as it keeps
// the key.
#pragma once

#include "runtime/scene/flat/inks.hpp"
#include "runtime/support/hash.hpp"

#include <optional>

namespace celdye::detail {

struct DerivedImage {
    Image image;
    Matrix matrix;  ///< From its texels to the character's own space.
};

/// The items as one RGBA image, or nothing if they draw nothing.
[[nodiscard]] std::optional<DerivedImage> composeColors(DrawItems items);

/// A direct quad's image under its grade.
[[nodiscard]] Image gradedImage(const DrawItem& quad);

/// The first word of every key.
enum class Purpose : std::uint8_t { Inks, Colors, Outline, FigureInks, FigureOutline, Graded };

void describeColors(ExactKey& key, DrawItems items);
void describeInks(ExactKey& key, DrawItems items, const Painters& painters);
void describeGraded(ExactKey& key, const DrawItem& quad);
void describeOutline(ExactKey& key, DrawItems items);

}  // namespace celdye::detail
