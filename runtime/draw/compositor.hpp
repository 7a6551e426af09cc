#pragma once

#include <celdye/picture.hpp>

#include "runtime/draw/draw_list.hpp"
#include "runtime/draw/lit.hpp"

namespace celdye::detail {

/// Draws the items onto `target`. `toPixels` goes from the character's own space to the target's. Light falls on each
/// quad, but blend modes act on colours as they were drawn, so the items up to the last that has one are lit as one
/// image.
void compose(DrawItems items, const Matrix& toPixels, Picture& target, const LightOnPicture& light = {});

/// The same for items that are then faded or masked together. A scene draws those as one quad, so they are lit as one.
void composeFading(DrawItems items, const Matrix& toPixels, Picture& target, const LightOnPicture& light);

/// Lays a whole picture on `target`, with its top left corner at `position`, where it must fit.
void composePicture(const Picture& source, Point position, BlendMode mode, std::uint8_t opacity,
                    Picture& target) noexcept;

}  // namespace celdye::detail
