#pragma once

#include <celdye/picture.hpp>

#include "importer/read/movie/movie.hpp"

#include <filesystem>
#include <string_view>

namespace celdye::detail::timeline {

/// The image that the file `namedBy` calls `name`. Throws an `Error` that names it.
[[nodiscard]] Picture loadSheet(const std::filesystem::path& namedBy, std::string_view name, ReadContext& context);

/// A sprite from a packed sheet. A `rotated` one lies there a quarter turn clockwise, and `area` is what it covers.
/// Throws `Error` if that is outside the sheet.
[[nodiscard]] Picture cutSprite(const Picture& sheet, Rect area, bool rotated, ReadContext& context);

/// A drawing of a sprite whose top left corner is its origin.
[[nodiscard]] Drawing spriteDrawing(Picture sprite);

}  // namespace celdye::detail::timeline
