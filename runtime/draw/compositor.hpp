#pragma once

#include <celdye/picture.hpp>

#include "runtime/draw/draw_list.hpp"
#include "runtime/draw/lit.hpp"

namespace celdye::detail {

/// Draws the items onto `target`. `toPixels` goes from the character's own space to the target's. Light falls on each
/// quad before it is blended.
void compose(DrawItems items, const Matrix& toPixels, Picture& target, const LightOnPicture& light = {});

/// Lays a whole picture on `target`, with its top left corner at `position`, where it must fit.
void composePicture(const Picture& source, Point position, BlendMode mode, std::uint8_t opacity,
                    Picture& target) noexcept;

}  // namespace celdye::detail
