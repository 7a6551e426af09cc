#pragma once

#include "runtime/asset/art.hpp"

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
    /// An RGBA sprite's own palette, whose order comes first when its pixels are indexed.
    std::vector<Color> ownPalette{};
    /// The symbols that could have been imported instead.
    std::vector<std::string> symbols{};
};

}  // namespace celdye::detail
