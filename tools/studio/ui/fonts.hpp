// The system's fonts. Those for Chinese, Japanese and Korean are large, so only the letters that are shown are taken.
#pragma once

#include <string_view>

namespace celdye::studio {

/// Only between frames.
void loadFonts(float pixels);

/// Call it for any text from a file or the keyboard that is drawn.
void noteLetters(std::string_view text);

/// Whether letters have been noted that `loadFonts` has not looked for yet.
[[nodiscard]] bool fontsLackLetters();

}  // namespace celdye::studio
