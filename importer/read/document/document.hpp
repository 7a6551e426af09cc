#pragma once

#include "runtime/asset/art.hpp"
#include "runtime/color/blend.hpp"

#include <cstdint>
#include <limits>
#include <optional>
#include <string>
#include <vector>

namespace celdye::detail {

/// Of a nested property's whole name, which each of its children repeats.
inline constexpr std::size_t maxPropertyPath = 1024;

/// What a reader makes of one source file, before baking.
///
/// A reader only translates. Baking trims, indexes and de-duplicates the images, numbers repeated names, turns
/// `event:` lines into events, gives zero-length frames a millisecond, adds the `default` clip where there is no other,
/// and sets every pivot. A clip whose canvas is empty gets the document's.
struct Document : Art {
    /// Whether these are moving parts, as in Flash. Their pivot is the origin, their images are not cropped to the
    /// canvas or indexed, and their groups are not slots. The canvas can start left of and above the origin.
    bool parts = false;
    /// How many of the first clips are whole rows of a grid, and so end where the drawing does.
    std::size_t openEndedClips = 0;
    /// The pivot of every clip, if the file has one and no slice to hold it.
    std::optional<Point> statedPivot{};
    /// An RGBA sprite's own palette, whose order comes first when its pixels are indexed.
    std::vector<Color> ownPalette{};
    /// The symbols that could have been imported instead.
    std::vector<std::string> symbols{};
};

/// What an Aseprite layer gives each of its cels.
struct LayerStyle {
    std::uint8_t opacity = 255;
    BlendMode blend = BlendMode::Normal;
    bool background = false;
};

/// A cel with no image yet, in its place in Aseprite's draw order. No z-index takes a cel beneath a background layer.
[[nodiscard]] inline Cel styledCel(LayerId layer, LayerStyle style, std::uint8_t opacity,
                                   std::int16_t zIndex) noexcept {
    constexpr std::int32_t beneathAll = std::numeric_limits<std::int16_t>::min() - 1;
    return {.layer = layer,
            .order = style.background ? beneathAll : static_cast<std::int32_t>(layer.index()) + zIndex,
            .zIndex = zIndex,
            .opacity = multiplyAlpha(opacity, style.opacity),
            .blend = style.blend};
}

}  // namespace celdye::detail
