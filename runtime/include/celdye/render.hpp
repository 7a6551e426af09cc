#pragma once

#include <celdye/character.hpp>
#include <celdye/light.hpp>
#include <celdye/picture.hpp>
#include <celdye/slice.hpp>

#include <optional>
#include <span>

namespace celdye {

/// How `render` draws.
struct RenderOptions {
    std::optional<Rect> area{};                 ///< In the character's own space; by default its canvas, or the slice.
    int scale = 1;                              ///< How many pixels of the picture one of the art's spans.
    float opacity = 1;                          ///< The character fades as one.
    AnyColor background = transparent;          ///< Drawn first, so blend modes act on it.
    std::span<const Attachment> attachments{};  ///< Other characters that ride on it.
    SliceOptions slice{};                       ///< Draws only a slice of it.
    std::optional<Lighting> lighting{};         ///< In the character's own space. The background is not lit.
};

/// Draws a character as it is now, on the CPU: pixel for pixel what the artist saw. Needs no display.
[[nodiscard]] Picture render(const Character& character, const RenderOptions& options = {});

/// An item alone in a look's colours, from the front and trimmed to its pixels. Empty if it has none.
[[nodiscard]] Picture renderIcon(const Look& look, Ref<Slot> slot, Ref<Item> item, int scale = 1);

}  // namespace celdye
