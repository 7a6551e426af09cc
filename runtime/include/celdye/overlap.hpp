#pragma once

#include <celdye/character.hpp>

namespace celdye {

/// Some of a character, in the world: all its pixels but the ground, unless a slice or a layer is given.
/// It is a parameter, and must not outlive the character.
struct Collider {
    const Character& character;  ///< Whose pixels or slice it is.
    Matrix transform;            ///< The one that it is drawn with.
    KeptRef<Slice> slice{};      ///< The upright box around this slice...
    KeptRef<Layer> layer{};      ///< ...or the pixels of this layer with its children and planes, or a marker's box.
};

/// Whether the two cover any of the same place now. A slice that is hidden, or an item that is off, covers nothing.
[[nodiscard]] bool overlaps(const Collider& a, const Collider& b);

}  // namespace celdye
