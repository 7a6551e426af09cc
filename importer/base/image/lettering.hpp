#pragma once

#include <celdye/picture.hpp>

#include <string_view>

namespace celdye::detail {

/// One line of small white letters on a transparent ground. The font has only ASCII, so a letter loses its accent,
/// and one of another script is a `?`. Long text is cut short.
[[nodiscard]] Picture drawLettering(std::string_view text);

}  // namespace celdye::detail
