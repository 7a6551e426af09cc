#pragma once

#include "importer/flash/format/container.hpp"
#include "importer/flash/format/shape.hpp"

#include <map>

namespace celdye::detail::swf {

struct Font {
    float em = 0;  ///< The height that the glyphs are drawn at.
    std::vector<std::vector<Edge>> glyphs{};
};

using Fonts = std::map<std::uint16_t, Font>;

struct Text {
    Shape shape{};
    bool lacksGlyphs = false;  ///< It uses a font whose outlines the file does not hold.
};

/// These two read any version of their tag, from after its id.
[[nodiscard]] Font readFont(Tag& tag);
[[nodiscard]] Text readText(Tag& tag, const Fonts& fonts);

}  // namespace celdye::detail::swf
