#pragma once

#include <celdye/character.hpp>
#include <celdye/name.hpp>

#include <optional>

namespace celdye {

/// Draws one slice of a character in place of all of it: an icon from an atlas, or a panel at any size.
///
/// The slice's pivot, or else its top left corner, lands on the position. A slice that is hidden now draws nothing.
struct SliceOptions {
    KeptRef<Slice> name{};  ///< With none, the whole character is drawn.
    /// By default the slice's own. A slice with a centre keeps its corners, and any other is resized whole.
    /// Corners that do not fit share the room, and each loses its inner pixels.
    std::optional<Size> size{};
    bool tiled = false;  ///< Repeats the edges and the centre, which are otherwise stretched.
};

/// What a slice covers when it is drawn so, from the position. Throws `Error` for an unknown name, and for a size that
/// is outside the limit of a canvas.
[[nodiscard]] Rect areaOfSlice(const Character& character, const SliceOptions& options);

}  // namespace celdye
